// It does not compile.
int main() { return anwser; }
