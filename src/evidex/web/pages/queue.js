// What to review next: doubtful documents, suspected errors in the gold, and corrections that lost their place.
import { address, api, app, button, card, changed, CORPUS_FORMATS, exportMenu, figure, h, meter, noDocuments, redraw, shortName, table } from "./common.js";

const link = ({ document, id }, more) => h("a", { href: address("annotate", { document, ...more }), title: id }, shortName(id));

export const describeSuspect = ({ kind, gold, suggestion }) =>
  ({ unlabelled: `unlabelled, but may be ${suggestion}`, spurious: `may be no ${gold}`, type: `${gold}, but may be ${suggestion}` })[kind] ?? `may be “${suggestion}”`;

export const lostList = (lost) =>
  table(
    ["correction", "as it stood", lost[0].id ? "document" : ""],
    lost.map((one) => h("tr", h("td", `${one.action} ${one.type}`), h("td.quiet", one.before, h("mark.tone-amber", one.text), one.after), h("td", one.id && link(one)))),
  );

export async function queue() {
  if (!app.status.documents) return { parts: noDocuments() };
  const { documents, complete, suspects, lost } = await api("queue");
  const { status } = app;
  const most = documents[0]?.worth || 1;
  const start = documents.length > 0 && h("a.button.primary", { id: "start", href: address("annotate", { document: documents[0].document }) }, "Start reviewing");
  const look = button("Look for errors", () => api("job", { kind: "suspects" }).then(changed), { id: "suspects" });
  const suspectRow = (one) => h("tr", h("td", h("a", { href: address("annotate", { document: one.document, suspect: one.number }) }, h("b", one.text), ` ${describeSuspect(one)}`)), h("td.number", meter(one.doubt)));
  return {
    parts: [
      h("div.figures", figure(status.documents.toLocaleString("en"), "documents"), figure(status.complete.toLocaleString("en"), "complete"), figure(status.corrections.toLocaleString("en"), "corrections")),
      h("div.row", start, h("span.push", exportMenu("Export the gold", CORPUS_FORMATS, true))),
      lost.length > 0 && card("Corrections without a place", "Their documents changed. Completing a document again clears its part of this list.", lostList(lost)),
      h(
        "div.columns.top",
        card("Queue", "The most doubt for the least reading first, spread over the sites", documents.length ? table(["document", h("th.number", "worth")], documents.map((one) => h("tr", h("td", link(one)), h("td.number", meter(one.worth / most))))) : h("p.nothing", "Every document is complete.")),
        h(
          "div.stacked",
          card("Suspected errors in the gold", "Where the rules and a cross-validated tagger disagree with you", suspects.length > 0 && table(["mention", h("th.number", "doubt")], suspects.map(suspectRow)), h("p.spaced", look)),
          complete.length > 0 && card("Complete", status.complete > complete.length && "The latest. Results finds any other.", h("div.row.small", complete.map((one) => link(one)))),
        ),
      ),
    ],
    keys: { Enter: () => start && start.click() },
    jobEnded: redraw,
  };
}
