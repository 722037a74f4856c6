# The rules serve every language. Each language's file fills the word lists, and en.yaml says what each is for.
#
# A statement grows from a core: a sentence whose key phrases say the thing outright. Sentences around it join on
# weaker evidence. Only a page's paragraphs are taken whole, since a text file may be one block from end to end.
format: 1
description: What a site says of its mission, its funding, its advertising and its handling of personal data.
extends: [en.yaml, cs.yaml, de.yaml, es.yaml, fi.yaml, fr.yaml, el.yaml]
languages: [en, cs, de, es, fi, fr, el]

patterns:
  # Headings, menus and buttons are fragments: short, and with no full stop.
  prose: 'sentence(Word ..2 Word ..2 Word Symbol? ("." | "!" | ";") | (Word Symbol{0,2}){8} Word)'
  fragment: Any - $prose
  navigation: >-
    in([nav, button] | [.menu, .breadcrumb]) & $fragment
    | (Any - sentence(Word - in([a])) - sentence((Word Symbol?){16}))
  on_page: in([html])
  item: in([li, td, dd])
  ourselves: $we | $we_form | $site
  reader: $you | $you_form
  reported: $said | `["“”„«»]`

  data_term: $personal | $data | $tracking
  party: $ourselves | $reader | $operator
  data_handled: $handle ..6 $data_term | $data_term ..3 $handle | $data_term ..3 $not ..3 $handle
  personal_core: >-
    ($personal & sentence($handle) & sentence($party | $not)
    | $data_handled & sentence($ourselves | $operator) & sentence($reader | $visitor | $not)) & $prose
  data_core: $personal_core | $tracking & sentence($handle | $use) & sentence($party) & $prose
  # A policy is where key phrases gather. An odd number of steps from a sentence never leads back to it.
  data_phrase: $data_core | ($personal | $tracking | $data_law | $choice) & $prose
  by_data: near_sentence($data_phrase | near_sentence(near_sentence($data_phrase)))
  gathered: ($data_core | $data_phrase & sentence($party)) & $by_data & document($personal_core)
  by_gathered: near_sentence($gathered | near_sentence($gathered))
  around_data: near_sentence(near_sentence($by_gathered | near_sentence(near_sentence($by_gathered))))
  policy_page: document(($policy | $personal | $data_law) & in([title] | [h1]) | $policy & in([h2]))
  in_policy: >-
    $around_data | near_sentence(near_sentence($around_data))
    | $policy_page & document($data_core | $personal & sentence($handle))
  opens_list: $personal_core & sentence(":" LineEnd)
  after_colon: near_sentence($opens_list | near_sentence($opens_list))
  pledge: ($may | $not) ..4 $handle & sentence($data_term) | $choice
  # What a policy says besides what happens to data: its scope, whom to ask, other sites, and good intentions.
  aside: >-
    (($policy | $this_text) ..5 $scope | $read ..5 ($policy | $this_text)) - sentence($change)
    | $question & sentence($ask) - sentence($handle | $choice) | $elsewhere - sentence($pledge)
    | ($reassurance | $privacy & sentence($regard)) - sentence($not)
  policy_line: LineStart Any{0,3} $policy LineEnd - in([a])
  practice: >-
    ($ourselves ..4 $handle & sentence($data_term) | $we_form & $handle | $pledge | $safeguard
    | $policy & sentence($change)) - sentence($aside | $pointer - sentence($pledge))

  funding_core: >-
    (($ourselves | $work) ..7 $funded | $funded ..2 ($ourselves | $work) | $funded & has($ourselves)) & $prose
  funding_line: LineStart $funding_title ":"? LineEnd - in([a] | [nav])

  mission_core: $our_aim & $prose - sentence($reported)
  mission_line: LineStart $mission_title ":"? LineEnd - in([a] | [nav])

  advertising_core: >-
    ($ad_free & sentence($ourselves) - sentence($reader) | $ad & sentence($editorial) & sentence($ad_control)
    | $we ..2 $not ..1 $ad_stance ..2 $ad
    | $ad & sentence($ourselves) & sentence($ad_stance) & sentence($not | $ad_control) - sentence($reader))
    & $prose - sentence($personal | $tracking)
  advertising_line: LineStart $advertising_title ":"? LineEnd - in([a] | [nav])

types:
  personal_data:
    description: What is collected about visitors, what is done with it, and what they can do about it.
    passage: sentence
    layer: personal_data
    evidence:
      - {id: says-so, group: words, match: $personal_core, precision: 0.72}
      - {id: tracks, group: words, match: $data_core, precision: 0.45}
      - {id: personal-data-used, group: words, match: $personal & sentence($use), has: $party, precision: 0.3}
      - {id: states-practice, group: words, match: $practice, has: $ourselves, precision: 0.3}
      - {id: personal-data-handled, group: words, match: $personal, has: $handle, precision: 0.3}
      - {id: choice, group: words, match: $choice, precision: 0.3}
      - {id: safeguard, group: words, match: $safeguard, precision: 0.25}
      - {id: policy-changes, group: words, match: $policy | $this_text, has: $change, precision: 0.3}
      - {id: data-handled, group: words, match: $data_term, has: $handle, precision: 0.15}
      - {id: data-used, group: words, match: $data_term, has: $use, precision: 0.05}
      - {id: personal-term, group: words, match: $personal | $tracking | $data_law, precision: 0.08}
      - {id: data-word, group: words, match: $data_term | $handle, precision: 0.02}
      - {id: topic-word, group: words, match: $data_topic, precision: 0.018}
      - {id: we-or-you, has: $party | $visitor, precision: 0.021}
      - {id: in-policy, group: place, is: $in_policy, precision: 0.17}
      - {id: privacy-page, group: place, where: "document.category == 'privacy'", precision: 0.17}
      - {id: same-paragraph, group: neighbours, match: block(@personal_data) & $in_policy & $on_page, precision: 0.12}
      - {id: paragraph-of-practice, group: neighbours, match: block($practice) & $in_policy & $on_page, precision: 0.15}
      - id: goes-on
        group: neighbours
        match: (near_sentence($personal_core) & block($personal_core) - $in_policy - sentence($data_core)) & $prose
        has: $handle | $choice | $data_term
        precision: 0.4
      - id: next-in-text
        group: neighbours
        match: near_sentence(@personal_data) & $in_policy - $on_page
        precision: 0.045
      - {id: listed, group: neighbours, match: '$item & ($around_data | $after_colon) - in([a])', precision: 0.1}
      - id: preamble
        is: near_block($policy_line | near_block($policy_line | near_block($policy_line))) - block($practice | $not)
        precision: 0.001
      - {id: side-section, header: '$aside_title & in([h2] | [h3] | [h4])', precision: 0.002}
      - {id: reserves-a-right, is: block($we ..1 $may | $we_form & $may) & $on_page & $in_policy, precision: 0.03}
      - {id: reported, is: sentence($said) - $policy_page, precision: 0.002}
      - {id: fragment, is: $fragment - $item, precision: 0.002}
      - {id: aside, group: aside, has: $aside, precision: 0.000002}
      - id: paragraph-of-aside
        group: aside
        is: (block($aside | $pointer) - block($practice)) & $on_page
        precision: 0.0007
      - id: names-policy
        group: aside
        has: ($policy | $privacy) - sentence($change | $pledge)
        precision: 0.0006
      - {id: how-to-ask, group: aside, has: ($ask $we) - sentence($handle | $choice), precision: 0.0008}
      - {id: points-or-defines, group: aside, has: $pointer - sentence($pledge), precision: 0.0001}
      - {id: navigation, is: $navigation, precision: 0}

  funding:
    description: Who pays for the site, or for the work that it presents.
    passage: sentence
    layer: funding
    evidence:
      - {id: says-so, group: words, match: $funding_core, precision: 0.85}
      - id: lives-on
        group: words
        match: $supported ..8 $money | $money ..8 $supported
        has: $ourselves | $work
        precision: 0.7
      - {id: work-supported, group: words, match: $work ..6 $supported | $supported ..2 $work, precision: 0.45}
      - {id: funded, group: words, match: $funded, precision: 0.18}
      - {id: supported-with-money, group: words, match: $supported | $thanks, has: $money, precision: 0.35}
      - {id: supported-by-funder, group: words, match: $supported, has: $funder, precision: 0.2}
      - {id: supported, group: words, match: $supported, precision: 0.06}
      - {id: money, group: words, match: $money, precision: 0.04}
      - {id: funder, has: $funder, precision: 0.03}
      - {id: thanks, has: $thanks, precision: 0.02}
      - {id: grant-number, match: '$grant ..14 (Alphanumeric | `\d{5,}` | Upper~("-" | "/")~Number)', precision: 0.3}
      - {id: ourselves, has: $ourselves | $work, precision: 0.015}
      - id: under-title
        group: place
        match: block(after($funding_line Break) Any) & $on_page & $prose
        precision: 0.4
      - id: same-paragraph
        group: place
        match: block($funding_core) & $on_page & sentence($money | $funder)
        precision: 0.4
      - {id: next-to-statement, group: place, is: near_sentence(@funding), precision: 0.12}
      - {id: funding-page, where: "document.category in ('funding', 'about')", precision: 0.04}
      - {id: reported, has: $said, precision: 0.002}
      - {id: about-data, has: $personal | $tracking | $data_law, precision: 0.001}
      - {id: in-policy, is: $in_policy, precision: 0.001}
      - {id: fragment, is: $fragment - sentence(Lower Capital), precision: 0.002}
      - {id: navigation, is: $navigation, precision: 0}

  mission:
    description: What the site or its owner is for.
    passage: sentence
    layer: mission
    evidence:
      - {id: says-so, group: words, match: $mission_core, precision: 0.8}
      - {id: purpose-of-site, group: words, match: $aim ..2 $site | $site $aim | $site ..5 $aims_to, precision: 0.65}
      - {id: purpose-of-body, group: words, match: $aims_to | $aim, has: $body, precision: 0.4}
      - {id: we-strive, group: words, match: $we_aim, precision: 0.4}
      - {id: mission-is, group: words, match: $mission_is | $mission_word ..5 $is_to, precision: 0.5}
      - {id: we-are, group: words, match: $body, has: $we, precision: 0.35}
      - {id: aims-to-serve, group: words, match: $aims_to $serve, precision: 0.25}
      - {id: purpose, group: words, match: $aim | $aims_to, precision: 0.04}
      - {id: serves, has: $serve, precision: 0.022}
      - id: under-title
        group: place
        match: block(after($mission_line Break) Any) & $on_page & $prose
        precision: 0.7
      - id: same-paragraph
        group: place
        match: block($mission_core) & near_sentence($mission_core) & $on_page
        precision: 0.52
      - {id: next-to-statement, group: place, is: near_sentence(@mission), precision: 0.04}
      - {id: about-page, where: "document.category == 'about'", precision: 0.025}
      - {id: reported, has: $reported, precision: 0.002}
      - {id: about-data, group: data, has: $personal | $tracking | $policy | $reassurance, precision: 0.0002}
      - {id: in-policy, group: data, is: $in_policy, precision: 0.0004}
      - {id: fragment, is: $fragment, precision: 0.0005}
      - {id: navigation, is: $navigation, precision: 0}

  advertising:
    description: Whether the site carries advertising, and how it keeps that apart from its content.
    passage: sentence
    layer: advertising
    evidence:
      - {id: says-so, group: words, match: $advertising_core, precision: 0.85}
      - {id: pays-the-way, group: words, match: $ad & sentence($ourselves), has: $funded | $supported, precision: 0.7}
      - {id: ads-marked, group: words, match: $ad ..3 $ad_control, precision: 0.55}
      - {id: affiliate, group: words, match: $affiliate, precision: 0.6}
      - {id: we-are-ad-free, group: words, match: $ad_free, has: $ourselves, precision: 0.6}
      - {id: ad-free, group: words, match: $ad_free, precision: 0.3}
      - {id: site-shows-ads, group: words, match: $ad & sentence($ourselves), has: $ad_stance, precision: 0.3}
      - {id: ad-word, group: words, match: $ad, precision: 0.06}
      - id: under-title
        group: place
        match: block(after($advertising_line Break) Any) & $on_page & $prose
        precision: 0.3
      - {id: next-to-statement, group: place, is: near_sentence(@advertising), precision: 0.2}
      - {id: reported, has: $said, precision: 0.0005}
      - {id: about-data, group: data, has: $personal | $tracking, precision: 0.0003}
      - {id: data-for-ads, group: data, has: $data_term & sentence($handle | $use) | $choice, precision: 0.001}
      - {id: in-policy, is: $in_policy, precision: 0.002}
      - {id: fragment, is: $fragment, precision: 0.001}
      - {id: navigation, is: $navigation, precision: 0}
