//! What only Python needs: the line with which a file names its encoding.

/// Whether `source` names an encoding other than UTF-8, by the rule of PEP 263. That is a comment
/// such as `# coding: cp949`, on one of the first two lines and above all code.
pub fn names_other_encoding(source: &[u8]) -> bool {
    let text = String::from_utf8_lossy(source);
    let lines = text.lines().take(2).map(str::trim_start);
    let comments = lines.take_while(|line| line.is_empty() || line.starts_with('#'));
    let mut names = comments.filter_map(|comment| {
        let (_, name) = comment.split_once("coding:").or(comment.split_once("coding="))?;
        Some(name.trim_start().to_lowercase())
    });
    names.next().is_some_and(|name| !name.starts_with("utf"))
}
