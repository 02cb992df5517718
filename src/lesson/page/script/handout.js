// Writes the lesson for paper. Each section is the board at its end, beside its sentences.

function writeHandout() {
  const addSection = (title, ...parts) => {
    const section = make("section");
    section.append(make("h2", { textContent: title }), ...parts);
    byId("handout").append(section);
  };
  sections.forEach((first, index) => {
    // The first section goes on to build the graph, which paper shows only once, at the end.
    // With no open cell it is the only section, and goes on to the answer.
    const end = index === 0 && sections.length > 1 ? 1 : sections[index + 1];
    const own = steps.slice(first, end);
    const last = { ...own.at(-1), added: [] };
    const picture = paint(board.cloneNode(true), last);

    // The definitions are printed with the glossary, unless a step has nothing else to say.
    const told = own.filter((step) => step.text || step.section);
    const paragraphs = [...told.map((step) => step.text || sentence(step)), inWords(last)];
    const text = make("div");
    text.append(...paragraphs.map((innerHTML) => make("p", { innerHTML: unbroken(innerHTML) })));
    text.append(make("p", { className: "legend", innerHTML: legend(picture, null) }));
    addSection(own[0].section, picture, text);
  });
  const wholeGraph = arrange(paint(graph.cloneNode(true), steps.at(-1)));
  if (sections.length > 1) addSection("The graph, with the pieces and the cover", wholeGraph);
  addSection("What the words mean", byId("words").querySelector("dl").cloneNode(true));
}
