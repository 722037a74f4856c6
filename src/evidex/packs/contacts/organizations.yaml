# Organisations and their departments.

words:
  university: {exact: true, file: words/universities.txt.gz}

patterns:
  kind_of_firm: $organization_word
  firm_word: (Capital | Alphanumeric | Letters - Lower) (~("-" | "'" | "&" | "." | "+")~ Word){0,2} (~"'")? - $never_firm
  firm_words: $whole_word_start $firm_word ($firm_joiner{0,2} $firm_word){0,6} $whole_word_end
  firm_ending: '","? ($legal_form & (Capital | $lower_case_form) Span? - $state_short) (~".")?'
  firm_name: (`\d{1,3}` & Edge Span)? $firm_words ("(" $firm_word ")")? $firm_ending{0,2}
  copyright: ("©" | "copyright" | "(c)"){1,2} (Number | "-" | ",")* (by | "©")?
  head_first: ($department_word & Capital Span?) ($department_joiner{0,2} ($capital_word | $specialty)){1,5}
  head_last: ($capital_word ("&" | and)?){1,3} $department_word

types:
  domain:
    description: The distinctive part of a web or e-mail address, which is often the owner's name run together.
    hidden: true
    layer: domain
    evidence:
      - {id: in an address, match: '("@" | "www" ~".")~ <$domain_label> ~"."~ Letters | <$domain_label> ~"."~ $usual_domain', precision: 0.9}
      - {id: a service, is: '$mail_service | $usual_domain | "co"', precision: 0}

  phrase:
    description: A run of capitalised words. An organisation's own name is the one that its pages keep repeating.
    hidden: true
    layer: phrase
    evidence:
      - {id: in prose, match: 'after(Lower) longest($firm_words) | longest($firm_words) before(Lower)', precision: 0.8}
      - {id: in the title, match: '$opens $firm_words $closes & in([title, :site_name]) - has($firm_joiner & Lower)', precision: 0.95}

  organization:
    coreference: [same, acronym]
    lengths: {1: 0.004, 8..: 0.003}
    evidence:
      - {id: capitals, match: ($opens | after($never_firm)) $firm_name ($closes | before($never_firm)), precision: 0.003}
      - {id: a line over an address, match: '(Line & Capital Span? & has($kind_of_firm) - has(":" | Number)) before((/ Line)? / @street)', precision: 0.03}
      - {id: university, match: $university & Capital Span, precision: 0.3}
      - {id: marked up, match: '[:Organization.name, :LocalBusiness.name, :legalName, :site_name, .p-org] & Word Span? | [.org] & in([.vcard])', precision: 0.99}
      - {id: marked up as a thing, match: '[:Dentist.name, :Physician.name, :MedicalClinic.name, :Hospital.name, :MedicalOrganization.name, :MedicalBusiness.name, :Pharmacy.name, :Corporation.name, :Restaurant.name, :Store.name]', precision: 0.99}
      - {id: spells the domain, match: 'joined(domain) & (Letters - Lower) Span?', precision: 0.6, group: domain}
      - {id: holds the domain, has: joined(domain), precision: 0.1, group: domain}
      - {id: named again, match: 'repeated(organization) & (Word - Lower) Span?', precision: 0.2}
      - {id: legal form, is: Span $firm_ending, precision: 0.85, group: kind}
      - {id: ends in a kind, is: Span $kind_of_firm, precision: 0.15, group: kind}
      - {id: starts with a kind, is: $kind_of_firm Span, precision: 0.1, group: kind}
      - {id: holds a kind, has: $kind_of_firm, precision: 0.04, group: kind}
      - {id: legal form left out, before: $firm_ending, precision: 0.0005}
      - {id: stop left out, is: 'Span "." Letters before(~".") | Span ("Inc" | "Ltd" | "Corp" | "Co") before(~".")', precision: 0.002}
      - {id: after a copyright, after: $copyright, precision: 0.5, group: copyright}
      - {id: before a copyright, before: '"."? ($copyright | "all rights")', precision: 0.1, group: copyright}
      - {id: before an address, before: '$next_part @street', precision: 0.17}
      - {id: before a phone, before: '$next_part $phone_label? $label_end @phone', precision: 0.025}
      - {id: a kind before a phone, is: 'LineStart has($kind_of_firm) before($next_part $phone_label? $label_end (@phone | @street))', precision: 0.1}
      - {id: cut at the start, is: 'after(Capital - $never_firm - $never_name) Span - Edge Span', precision: 0.003}
      - {id: cut at the end, is: 'Span before((Capital | "&") - $never_firm - $never_name) - Span Edge', precision: 0.003}
      - {id: starts the title, is: 'in([title]) & LineStart Span', precision: 0.012}
      - {id: ends the title, is: 'in([title]) & Span LineEnd', precision: 0.014}
      - {id: beside the page in the title, is: 'in([title]) & (after($page_name Symbol) Span | Span before(Symbol $page_name))', precision: 0.05}
      - {id: an unusual phrase said again, is: 'repeated(phrase, 70) & has(Letters - $frequent) & Word Span', precision: 0.016}
      - {id: holds a known organization, is: 'has(repeated(organization)) - repeated(organization)', precision: 0.016}
      - {id: shouted, is: 'Upper{5,}', precision: 0.001}
      - {id: introduced, after: $firm_label, precision: 0.05}
      - {id: before a verb of firms, before: $firm_verb, precision: 0.05}
      - {id: in the title, is: 'in([title])', precision: 0.016}
      - {id: said in the title too, is: 'repeated(phrase, 90)', precision: 0.06, group: repeated}
      - {id: said in prose too, is: 'repeated(phrase, 70)', precision: 0.025, group: repeated}
      - {id: in prose, is: after(Lower) Span, precision: 0.016}
      - {id: all frequent words, is: '($frequent | "&")+', precision: 0.003}
      - {id: an unusual word, has: Letters - $ordinary, precision: 0.016}
      - {id: a list, has: and | or | in, precision: 0.004}
      - {id: crosses a tag, is: Span - in(Field), precision: 0.002}
      - {id: a place or person, is: '@city | @region | @country | @name | @job | in(@street)', precision: 0.001}
      - {id: possessive, is: 'Span ~"''"~ "s"', precision: 0.004}
      - {id: starts with an article, is: the Span, precision: 0.008}
      - {id: a bare kind, is: '$kind_of_firm | $legal_form "."?', precision: 0.0003}
      - {id: a department, is: $head_first | $head_last, precision: 0.001}
      - {id: a well-known service, has: $mail_service, precision: 0.0005}
      - {id: its ending left out, before: '~"."~ $usual_domain', precision: 0.002}
      - {id: a web address, is: 'Span ~"."~ $usual_domain', precision: 0.016}
      - {id: fills its field, is: Field, precision: 0.012}
      - {id: a part of the title, is: 'in([title]) & (Edge | after(Symbol)) Span (Edge | before(Symbol))', precision: 0.014}
      - {id: a heading, is: '[h1, .logo]', precision: 0.016}
      - {id: in the footer, is: 'in([footer, .footer, .copyright])', precision: 0.014}
      - {id: in capitals, is: Upper+, precision: 0.008}
      - {id: holds a place, has: '@city | @region', precision: 0.008}
      - {id: within a longer name, is: 'in(@organization) - @organization', precision: 0.005}
      - {id: in an address, is: 'in(@email) | after("www" ".") Span', precision: 0.0005}
      - {id: in a menu, is: 'in([nav, .menu, .nav])', precision: 0.004}
      - {id: where organizations stand, is: placed(organization), precision: 0.05}

  department:
    evidence:
      - {id: named as one, match: longest($head_first | $head_last), precision: 0.35, group: form}
      - {id: a specialty, match: '$opens ($specialty & Capital Span?) $closes', precision: 0.06, group: form}
      - {id: labelled, match: '$department_label ":" / <Field>', precision: 0.7, group: label}
      - {id: column, match: 'Field & header($department_label & Line) & in([td]) - has(Number | "@")', precision: 0.6, group: label}
      - {id: where departments stand, match: 'placed(department) - has(Number | "@")', precision: 0.15}
      - {id: fills its field, is: Field, precision: 0.05}
      - {id: a heading or cell, is: '[h2, h3, h4, th, td, dt, caption]', precision: 0.025}
      - {id: before contact details, before: '(Symbol? /) ($titled* @name | ($phone_label | $email_label)? $label_end (@phone | @email))', precision: 0.08}
      - {id: after a person, after: '(@name | @job) $next_part', precision: 0.05}
      - {id: in a menu, is: 'in([nav, .menu, .nav])', precision: 0.0005}

examples:
  - html: <footer>© 2024 Alder Creek Foods, Inc. All rights reserved.</footer>
    organization: Alder Creek Foods, Inc.
  - html: <p>Blue Heron<br>12 Mill Street<br>info@blueheron.example</p>
    contact: {organization: Blue Heron}
  - html: <h3>Department of Cardiology</h3><p>Dr Ann Ash, ash@x.example</p><p>Dr Bo Birch, birch@x.example</p>
    contact: [{department: Department of Cardiology}, {department: Department of Cardiology}]
