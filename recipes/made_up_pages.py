"""Made-up staff lists and contact pages in seven languages, with their gold, for training only.

Names, jobs and places come from the contacts pack's open word lists. A share of the names is invented, so that the
tagger and the weights learn to trust the layout too.
"""

import random
from functools import cache
from html import escape

from contact_words import table

from evidex.core.result import UNPLACED, Labelled, Mention, Result
from evidex.ontology import PACKS, load_ontology, words
from evidex.readers import read_html

TYPES = frozenset("name degree job department organization street zip city phone email".split())  # noqa: SIM905
STREETS = {
    "en": ["{n} {Family} Street", "{n} {Word} Road", "{n} {Family} Avenue, Suite {m}"],
    "cs": ["{Family}ova {n}", "{City}ská {n}/{m}", "náměstí {Family}a {n}", "{City} {n}", "Na {Word} {n}"],
    "de": ["{Family}straße {n}", "{City}er Str. {n}", "Am {Word} {n}", "{Given}-{Family}-Platz {n}", "{Word} {n}"],
    "es": ["Calle {Given} {Family}, {n}", "Avda. de {City} {n}", "C/ {Word}, nº {n}", "Plaza del {Word} {n}"],
    "fi": ["{Word}katu {n}", "{Family}tie {n} A {m}", "{Word}kuja {n}", "{Word} {n}"],
    "fr": ["{n} rue {Given} {Family}", "{n}, avenue de {City}", "{n} chemin du {Word}", "{n} boulevard {Family}"],
    "el": ["{Word} {n}", "Λεωφ. {Word} {n}", "{Given} {Family} {n}", "{Family} {n}-{m}"],
}
ZIPS = {"en": ["#####"], "cs": ["### ##", "#####"], "el": ["### ##", "#####"], "de": ["#####", "D-#####"]}
PHONES = {
    "en": ["(217) 555-####", "617-432-####", "+1 415 682 ####", "+44 20 7946 ####", "0161 496 ####"],
    "cs": ["224 9## ###", "+420 60# ### ###", "+420 54# ### ###"],
    "de": ["030 45######", "+49 (0)89 2180-####", "0221 / 47 ## ## #", "+49 351 463-#####"],
    "es": ["91 3## ## ##", "+34 954 ### ###", "6## ### ###"],
    "fi": ["040 ### ####", "(09) 471 ####", "+358 50 ### ####"],
    "fr": ["01 4# ## ## ##", "04.72.##.##.##", "+33 (0)3 88 ## ## ##"],
    "el": ["210 7## ####", "+30 2310 ######", "69########"],
}
DEGREES = {
    "en": ["Dr.", "Dr", "Prof.", "Prof. Dr."],
    "cs": ["MUDr.", "Ing.", "Mgr.", "doc. RNDr.", "prof. MUDr.", "Bc."],
    "de": ["Dr.", "Prof. Dr.", "Dr. med.", "Prof. Dr. rer. nat.", "Dipl.-Ing.", "PD Dr."],
    "es": ["Dr.", "Dra.", "Lic.", "Ing."],
    "fi": ["LT", "Dr.", "dos."],
    "fr": ["Dr", "Pr", "Docteur"],
    "el": ["Δρ.", "Καθ."],
}
ONSETS = "b ch d f g h j k l m n p q r s sh t v w x y z zh kr st"
RHYMES = "a ai an ang ao e ei en eng i ia in ing o ong ou u ui un ar ir ov ul ek"


@cache
def listed(name, lang):
    own = load_rules().words[name]
    return [wording for wording, _ in words.entries(words.sources(own, {lang, "all"}))]


@cache
def load_rules():
    return load_ontology(PACKS / "contacts" / "rules.yaml")


@cache
def local_names(kind, lang):
    rows = table("names-faker")
    return [row["name"] for row in rows if row["locale"][:2] == lang and row["list"].startswith(kind)]


class Page:
    def __init__(self, lang, seed):
        self.lang, self.random, self.gold = lang, random.Random(seed), []
        self.pick = self.random.choice
        self.invented = self.pick([0.05, 0.1, 0.3, 0.8] if lang == "en" else [0.1, 0.3])
        self.name_form = self.pick(
            ["{g} {f}"] * 6 + ["{f}, {g}", "{f}, {g}", "{f} {g}", "{g} {F}", "{F} {g}", "{G} {F}"]
        )
        self.extensions = self.chance(0.1)
        self.phone_forms = ["#######", "###-####", "### ## ##"] if self.chance(0.15) else PHONES[lang]
        self.domain = f"{self.syllables()}.{self.pick(['org', 'com', 'edu'] if lang == 'en' else [lang])}"

    def chance(self, share):
        return self.random.random() < share

    def mark(self, kind, text):
        self.gold.append(Mention(kind, UNPLACED, UNPLACED, text))
        return escape(text)

    def word(self, name):
        return self.pick(listed(name, self.lang))

    def capital(self, name):
        word = self.word(name)
        return word[0].upper() + word[1:]

    def syllables(self):
        return "".join(self.pick(ONSETS.split()) + self.pick(RHYMES.split()) for _ in range(self.pick([1, 2, 2, 3])))

    def name_part(self, kind):
        if self.chance(self.invented):
            return self.syllables().title()
        if self.chance(0.3) and self.lang != "el":
            return self.word("given" if kind == "first" else "family")
        return self.pick(local_names(kind, self.lang))

    def full_name(self):
        given, family = self.name_part("first"), self.name_part("last")
        if self.chance(0.25):
            given += self.pick(
                [f" {self.name_part('first')[0]}."] * 2 + [f"{m}{self.name_part('first')}" for m in " -"]
            )
        elif self.chance(0.03):
            given = f"{given[0]}. {given}"
        if self.chance(0.7 if self.lang == "es" else 0.1):
            family += self.pick(" " if self.lang == "es" else " -") + self.name_part("last")
        elif self.chance(0.03):
            family = f"{self.pick(['van', 'de', 'von', 'van der', 'De'])} {family}"
        return self.name_form.format(g=given, f=family, G=given.upper(), F=family.upper())

    def digits(self, forms):
        return "".join(str(self.random.randint(1, 9)) if c == "#" else c for c in self.pick(forms))

    def topic(self):
        """Capitalised words that are nothing: a menu item, a research field."""
        some = [self.word(self.pick(["frequent", "frequent", "ordinary"])) for _ in range(self.pick([1, 2, 2, 3, 4]))]
        return " ".join(some).title() if self.lang in ("en", "de") or self.chance(0.3) else " ".join(some).capitalize()

    def prose(self):
        some = [self.word("frequent") for _ in range(self.random.randint(6, 25))]
        if self.chance(0.2):
            name = self.name_part("last") if self.chance(0.5) else f"{self.name_part('first')} {self.name_part('last')}"
            some.insert(3, f"{self.mark('degree', self.pick(DEGREES[self.lang]))} {self.mark('name', name)}")
        return " ".join([some[0].capitalize(), *some[1:]]) + "."

    def job(self):
        job = self.word("listed_job") if self.chance(0.25) else self.word("job_word")
        if " " not in job and self.lang != "es" and self.chance(0.4):
            job = f"{self.word('job_modifier')} {job}"
        return self.mark("job", job.title() if self.lang == "en" else job if self.chance(0.3) else job.capitalize())

    def department(self):
        kind, field = self.capital("department_word"), self.word("specialty")
        joiner = {"en": "of ", "de": "für ", "es": "de ", "fr": "de "}.get(self.lang, "")
        field = field.title() if self.lang in ("en", "de", "el") else field
        return self.mark("department", f"{kind} {joiner}{field}" if self.chance(0.6) else field.capitalize())

    def organization(self):
        own = self.pick([self.name_part("last"), self.syllables().title(), f"{self.topic()} {self.name_part('last')}"])
        kind = self.word("organization_word").title()
        forms = [f"{own} {self.word('legal_form')}", f"{own} {kind}" if self.lang == "en" else f"{kind} {own}"]
        return self.mark("organization", self.pick(forms))

    def labelled(self, label, value):
        return f"{self.word(label).capitalize()}{self.pick([': ', ': ', ' '])}{value}"

    def phone(self):
        number = self.digits(self.phone_forms)
        return self.mark("phone", f"{number} ext. {self.digits(['###', '####'])}" if self.extensions else number)

    def email(self, local="info"):
        address = f"{local}@{self.domain}"
        return f'<a href="mailto:{address}">{self.mark("email", address)}</a>'

    def address(self):
        parts = {"Family": self.name_part("last"), "Given": self.name_part("first"), "City": self.word("city_name")}
        numbers = {"n": self.random.randint(1, 180), "m": self.random.randint(1, 40)}
        street = self.pick(STREETS[self.lang]).format(Word=self.capital("ordinary"), **parts, **numbers)
        city = self.word("city_name") if self.chance(0.8) or self.lang == "el" else self.syllables().title()
        postcode, city = self.mark("zip", self.digits(ZIPS.get(self.lang, ["#####"]))), self.mark("city", city)
        rest = f"{city}, {self.word('state_code')} {postcode}" if self.lang == "en" else f"{postcode} {city}"
        if self.lang == "el" and self.chance(0.4):
            rest = f"{city}, Τ.Κ. {postcode}"
        return self.mark("street", street) + self.pick([", ", ", ", "<br>", "<br>", " · "]) + rest

    def person(self, fields, labels, titles):
        name = self.full_name()
        shown = self.mark("name", name)
        if self.chance(titles):
            shown = f"{self.mark('degree', self.pick(DEGREES[self.lang]))} {shown}"
        elif self.chance(titles / 3):
            shown = f"{shown}, {self.mark('degree', self.pick(['PhD', 'Ph.D.', 'MD', 'MSc']))}"
        local = "".join(c for c in name.lower().replace(" ", ".") if c.isascii() and (c.isalpha() or c == "."))
        makers = {
            "name": lambda: shown,
            "job": self.job,
            "department": self.department,
            "topic": lambda: ", ".join(self.topic() for _ in range(self.pick([1, 2, 3]))),
            "room": lambda: f"{self.pick(['Room', 'Office', self.name_part('last') + ' Hall'])} {self.digits(['###'])}",
            "school": lambda: f"{self.mark('degree', 'Ph.D.')}, {self.mark('organization', self.word('university'))}",
            "phone": lambda: self.labelled("phone_label", self.phone()) if labels else self.phone(),
            "email": lambda: ("E-mail: " if labels else "") + self.email(local.replace("..", ".").strip(".") or "mail"),
        }
        return [makers[field]() if field == "name" or self.chance(0.9) else "" for field in fields]

    def staff(self):
        shares = {"job": 0.65, "department": 0.15, "topic": 0.3, "phone": 0.45, "email": 0.5}
        shares |= {"room": 0.25, "school": 0.1} if self.lang == "en" else {}
        fields = ["name", *(field for field, share in shares.items() if self.chance(share))]
        if self.chance(0.15):
            fields[:2] = fields[:2][::-1]
        labels, titles = self.chance(0.5), self.pick([0, 0, 0.3, 0.9])
        people = [self.person(fields, labels, titles) for _ in range(self.pick([2, 4, 8, 14, 24]))]
        tag, key = self.pick(["a", "a", "b", "strong", "span", ""]), fields.index("name")
        for person in people if tag else ():
            person[key] = f"<{tag}>{person[key]}</{tag}>"
        head, comma = self.pick(["h3", "h4", "p", "div"]), self.pick([", ", " – ", " | ", " " if tag else ", "])
        layouts = [
            ("<table>{}</table>", lambda p: "<tr>" + "".join(f"<td>{cell}" for cell in p)),
            ("<table>{}</table>", lambda p: "<tr><td><td>" + "<br>".join(filter(None, p))),
            ("<div>{}</div>", lambda p: f"<div class=card><{head}>{p[0]}</{head}><p>{'<p>'.join(p[1:])}</div>"),
            ("<div>{}</div>", lambda p: f"<p>{'<br>'.join(filter(None, p))}</p>"),
            ("<ul>{}</ul>", lambda p: f"<li>{comma.join(filter(None, p))}"),
            ("<p>{}</p>", lambda p: f"{comma.join(filter(None, p))}<br>"),
        ]
        frame, item = self.pick(layouts)
        heading = self.capital("staff") if self.chance(0.6) else self.topic()
        return f"<h2>{heading}</h2>" + frame.format("".join(map(item, people)))

    def contact(self, organization):
        parts = [organization, self.address(), self.labelled("phone_label", self.phone()), self.email()]
        return self.pick(["<br>", "<br>", " | ", "<p>"]).join(part for part in parts if self.chance(0.85))

    def menu(self):
        tag = self.pick(["nav", "div", "div class=menu"])
        items = "".join(f"<li><a>{self.topic()}</a>" for _ in range(self.random.randint(4, 25)))
        return f"<{tag}><ul>{items}</ul></{tag.split()[0]}>"

    def result(self, name):
        organization = self.organization()
        sections = [self.staff() for _ in range(self.pick([0, 1, 1, 2]))]
        sections += [f"<h2>{self.topic()}</h2><p>{self.prose()} {self.prose()}</p>" for _ in range(self.pick([1, 3]))]
        sections += [f"<p>{self.contact(self.organization())}</p>" for _ in range(self.pick([0, 0, 1, 2]))]
        self.random.shuffle(sections)
        footer = f"{self.menu()}<p>{self.contact(organization)}<p>© 2020 {organization}"
        html = f"<title>{self.topic()} | {organization}</title>{self.menu()}<div>{''.join(sections)}</div>{footer}"
        return Result(read_html(html, name, self.lang, {"site": name}), self.gold, labelled=Labelled(TYPES))


def made_up_pages(counts):
    """`counts` gives the number of pages by language."""
    return [Page(lang, f"{lang}{n}").result(f"{lang}-{n}") for lang, count in counts.items() for n in range(count)]
