// What may be wrong in the gold, the likeliest first.
"use strict";

{
  const KINDS = {
    unlabelled: { label: "unlabelled", sign: "+", tone: "tone-red" },
    type: { label: "type", sign: "≠", tone: "tone-purple" },
    link: { label: "link", sign: "✗", tone: "tone-pink" },
    nil: { label: "needless NIL", sign: "⊕", tone: "tone-teal" },
    boundary: { label: "boundary", sign: "↔", tone: "tone-amber" },
    spurious: { label: "no mention", sign: "−", tone: "tone-blue" },
    offsets: { label: "offsets", sign: "⇥", tone: "tone-brown" },
  };

  const line = async (rank) => {
    const [doubt, kind, number, start, end, text, gold, suggestion, reason] = report.suspects[rank];
    const context = await contextLink(number, { start, end }, KINDS[kind].tone, { suspect: rank });
    if (!context.querySelector("mark")) context.prepend(text);
    return h(
      "tr",
      numberCell(`${Math.min(Math.round(100 * doubt), 99)}%`, meter(doubt)),
      h("td", badge(KINDS[kind])),
      h("td", context),
      h("td", h("span.quiet", gold || "nothing"), suggestion && [" → ", h("b", suggestion)], h("div.small.quiet", reason)),
    );
  };

  views.suspects = async (params) => {
    const holds = params.q && matches(report.suspects, params.q, (suspect) => [report.documents.id[suspect[2]], ...suspect.slice(5, 8)].join(" "));
    const fitting = [...report.suspects.keys()].filter((rank) => !holds || holds[rank]);
    const byKind = Object.groupBy(fitting, (rank) => report.suspects[rank][1]);
    const ranks = params.kind ? (byKind[params.kind] ?? []) : fitting;
    const [shown, pager] = paged(ranks, "suspects", params);
    const choice = (kind, look, size) => chip("suspects", { ...params, kind, page: null }, look, size, kind === params.kind);
    const headings = ["#Doubt.doubt", "Kind.badge", "In context", "Gold, suggestion and why.why"];
    return [
      h("h1", { id: "found" }, plural(ranks.length, "suspected gold error")),
      h("p.quiet", "Places where the gold goes against the systems, or against itself. The doubt is an estimate of the chance that the gold is wrong."),
      h("div.row", searchBox("suspects", params, "Search wording, labels and document ids")),
      h("div.row", choice(undefined, { tone: "tone-grey", label: "all" }, fitting.length), Object.entries(KINDS).map(([kind, look]) => byKind[kind] && choice(kind, look, byKind[kind].length))),
      h("section.card", ranks.length ? table("listing", headings, await Promise.all(shown.map(line))) : h("p.nothing", "Nothing is suspected here."), pager),
    ];
  };
}
