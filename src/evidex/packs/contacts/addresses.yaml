# Streets, postcodes, cities, regions and countries. Each part is the best evidence for its neighbours.

words:
  large_city: {exact: true, file: words/large-cities.txt.gz}

patterns:
  next_part: '("," | "-" | "|" | "·" | "•" | ".")? /'
  house_number: '`\d{1,5}[A-Za-z]?` (("-" | "/") `\d{1,4}[A-Za-z]?|[A-Za-z]`){0,2}'
  place_word: Capital (~("-" | "'")~ Letters)* | ("St" | "Mt" | "Ft") "."
  place_words: $place_word ($place_joiner{0,2} $place_word){0,3}
  city_words: ($place_words - has($zip_label - Initial | $never_name - $place_joiner - $usual_family | $street_word - "St")) $whole_word_end
  street_name_word: $place_word | `\d{1,3}(?i:st|nd|rd|th)` | Initial "." | `\d{1,3}`
  unit: ($unit_word "."? "#"? | "#") (`\d{1,5}[A-Za-z]?|[A-Z]\d{0,4}` (~"-"~ Word)?) | `\d{1,2}(?i:st|nd|rd|th)` ("floor" | "fl")
  box: $box_word "."? "#"? Number
  english_street: >-
    $house_number ","? ($compass "."?)? $street_name_word{1,4} $street_word (~".")? (","? ($compass & Capital Span?) (~".")?)?
    | $house_number ($compass "."?)? $highway Number
  numberless_street: $place_word{1,3} $street_word (~".")? | $place_word{1,3} $building_word
  loose_street: $house_number ","? ($compass "."?)? $street_name_word{0,3} $place_word
  street_then_number: $place_word ($place_joiner{0,2} ($place_word | Lower)){0,3} "."? ","? $house_number
  street_tail: ($next_part ($unit | $box | $numberless_street)){0,3}
  street_head: (($unit | $place_word{1,3} ($building_word & Capital Span?)) $next_part){0,2}
  sure_street: $street_head ($english_street | $box | $local_street) $street_tail
  british_postcode: '`[A-Z]{1,2}\d[A-Z\d]?` `\d[A-Z]{2}` | `[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}`'
  canadian_postcode: '`[A-Z]\d[A-Z]` "-"? `\d[A-Z]\d` | `[A-Z]\d[A-Z]\d[A-Z]\d`'
  country_prefix: '`D|DE|A|AT|CH|CZ|F|FR|FI|FIN|E|ES|GR|B|L|I|SE|DK|NL` ~"-"~'
  digits_postcode: >-
    not_after(Number ~Symbol~ | `[$€£#+]`) $country_prefix? (`\d{5}` (~"-"~ `\d{4}`)? | `\d{3}` `\d\d` | `\d{4}` | `\d{6}`)
    not_before(~Symbol~ Number)
  state_short: $state_code & Upper | `[A-Z]` ~"."~ `[A-Z]` (~".")? & ($state_code | $state_code ".")
  state_written: $state & Capital Span? | $state_short
  after_street: '@street $next_part'

types:
  street:
    evidence:
      - {id: named as a street, match: longest($sure_street), precision: 0.6, group: form}
      - {id: shorter reading, match: $english_street | $local_street | $box, precision: 0.1, group: form}
      - {id: no number, match: longest($street_head $numberless_street $street_tail), precision: 0.03, group: form}
      - {id: number and words, match: $opens longest($street_head $loose_street $street_tail), precision: 0.005, group: form}
      - {id: words and number, match: $opens $street_then_number $closes, precision: 0.005, group: form}
      - {id: marked up, match: '[:streetAddress, .street-address] & has(Letters)', precision: 0.99}
      - {id: before a postcode, before: '$next_part ($place_words $next_part)? $zip_label? ":"? @zip', precision: 0.7, group: rest}
      - {id: before a city, before: '$next_part @city', precision: 0.25, group: rest}
      - {id: before a city and postcode, before: '$next_part @city $next_part (@region $next_part)? @zip', precision: 0.7, group: rest}
      - {id: before digits and a city, before: '$next_part $zip_label? $digits_postcode / ($city_name & Capital Span?)', precision: 0.8, group: rest}
      - {id: labelled, after: '$address_label ":"? /', precision: 0.1, group: label}
      - {id: column, header: $address_label, precision: 0.04, group: label}
      - {id: after an organization, after: '@organization $next_part', precision: 0.025}
      - {id: over several lines, has: Break, precision: 0.008}
      - {id: holds a firm, has: '$legal_form - "Co" | @organization', precision: 0.002}
      - {id: holds a state, has: $state_short - $compass, precision: 0.002}
      - {id: in lower case, is: Span Lower, precision: 0.005}
      - {id: part of a longer street, is: in($sure_street) - longest($sure_street), precision: 0.005}
      - {id: fills its line, is: Line, precision: 0.02}
      - {id: starts with a year, is: '`(19|20)\d\d` Span', precision: 0.003}
      - {id: holds a postcode, has: '@zip | $british_postcode | $state_short `\d{5}`', precision: 0.0003}
      - {id: holds the city, is: 'Span @city before($next_part (@region | @zip))', precision: 0.0005}
      - {id: holds a label or month, has: $phone_label - Initial | $fax_label - Initial | $month - in($local_street) | $identifier_label, precision: 0.0005}
      - {id: cut number, is: 'after(Number Symbol?) Span | Span before(~Symbol~ Number | Number)', precision: 0.002}
      - {id: where streets stand, is: placed(street), precision: 0.2}

  zip:
    evidence:
      - {id: digits, match: $digits_postcode, precision: 0.002}
      - {id: british or canadian, match: $british_postcode | $canadian_postcode, precision: 0.9}
      - {id: with no space, is: Alphanumeric, precision: 0.0005}
      - {id: other countries, match: '(`\d{3,4}` ~"-"~ `\d{3,4}` | `\d{3}` `\d{3}`) & (after((@city | @region | @country) $next_part) Span LineEnd | LineStart Span before($city_words / $country_name))', precision: 0.1}
      - {id: marked up, match: '[:postalCode, .postal-code] & has(Number | Alphanumeric)', precision: 0.99}
      - {id: five digits, is: '$country_prefix? (`\d{5}` ("-" `\d{4}`)? | `\d{3}` `\d\d`)', precision: 0.04}
      - {id: country prefix, is: $country_prefix Span, precision: 0.2}
      - {id: after a bare number, after: 'Number - in(@street)', precision: 0.003}
      - {id: a year, is: '`(19|20)\d\d`', precision: 0.0003}
      - {id: after a state, after: '($state_written | $state_code & Capital) ("," | ".")? /', precision: 0.92}
      - {id: before a known city, before: '("," | "-")? / (($city_name | $large_city) & Capital Span?)', precision: 0.7, group: city}
      - {id: before a capital, before: '("," | "-")? / Capital', precision: 0.03, group: city}
      - {id: after a city, after: '@city $next_part', precision: 0.3, group: city}
      - {id: after a known city, after: '$street_then_number $next_part ($city_name & Capital Span?) $next_part', precision: 0.7, group: city}
      - {id: after a street, after: '$after_street ($place_words $next_part)?', precision: 0.35, group: street}
      - {id: after words and a number, after: $street_then_number $next_part, precision: 0.1, group: street}
      - {id: labelled, after: $zip_label $label_end, precision: 0.9}
      - {id: before a country, before: '$next_part @country', precision: 0.1}
      - {id: a house or box number, is: in($english_street | $box | $unit), precision: 0.0002}
      - {id: in a phone number, is: 'in(@phone | @fax)', precision: 0.0005}
      - {id: another kind of number, after: ($identifier_label | $phone_label - Initial) $label_end, precision: 0.0002}

  city:
    evidence:
      - {id: large city, match: '$whole_word_start ($large_city & Capital Span?) $whole_word_end', precision: 0.35, group: listed}
      - {id: listed, match: '$whole_word_start ($city_name & Capital Span?) $whole_word_end', precision: 0.1, group: listed}
      - {id: before state and postcode, match: '<$city_words> ","? / $state_written ","? / @zip', precision: 0.6, group: address}
      - {id: before a state, match: '<$city_words> "," $state_written $closes', precision: 0.25, group: address}
      - {id: after a postcode, match: '@zip ("," | "-")? <$city_words>', precision: 0.4, group: address}
      - {id: between street and end, match: '$after_street @zip / <$city_words> $closes', precision: 0.92, group: address}
      - {id: before a postcode, match: '<$city_words> $next_part (@region $next_part)? @zip', precision: 0.1, group: address}
      - {id: after a street, match: '$after_street <$city_words>', precision: 0.08}
      - {id: in a list of cities, match: '@city ("," | and | "|" | "," and) <$city_words> | <$city_words> ("," | and | "|") @city', precision: 0.05}
      - {id: where cities stand, match: 'placed(city, 50) & $city_words', precision: 0.15}
      - {id: marked up, match: '[:addressLocality, .locality] & has(Letters)', precision: 0.99}
      - {id: named again, match: 'repeated(city) & Capital Span?', precision: 0.05}
      - {id: after a preposition, after: $in_place, precision: 0.06}
      - {id: before a country, before: '$next_part @country', precision: 0.05}
      - {id: a frequent word, is: $frequent+, precision: 0.0005, group: everyday}
      - {id: an everyday word, is: $ordinary, precision: 0.002, group: everyday}
      - {id: a personal name, is: $usual_given | $usual_family, precision: 0.003}
      - {id: several words, is: ($city_name | $large_city) & Word Span, precision: 0.035}
      - {id: an abbreviation, is: '`[A-Z]{1,3}`', precision: 0.0005}
      - {id: part of a longer place, is: 'in(($city_name | $large_city | $state) & Capital Span) - longest($city_name | $large_city | $state)', precision: 0.0002}
      - {id: the state of a city, after: '@city ","', is: $state, precision: 0.0005}
      - {id: before a state's name, before: '","? $state_written', precision: 0.04}
      - {id: fills its field, is: Field, precision: 0.016}
      - {id: in the title, is: 'in([title])', precision: 0.016}
      - {id: beside another city, is: 'after(@city Symbol? /) Span | Span before(Symbol? / @city)', precision: 0.03}
      - {id: in prose, is: after(Lower) Span before(Lower), precision: 0.008}
      - {id: starts a firm's name, before: 'Capital? ($organization_word | $legal_form)', precision: 0.003}
      - {id: a state or country, is: $state | $country_name, precision: 0.001}
      - {id: cut at the start, is: 'Span - ($opens | after(@street | $street_word)) Span', precision: 0.002}
      - {id: cut at the end, is: 'Span - Span ($closes | before($state_written | @zip | $phone_label | @country))', precision: 0.002}
      - {id: rest left out, is: 'after(@zip) Span before(($place_joiner & Lower)+ Capital $closes)', precision: 0.001}
      - {id: in a name or street, is: 'in(@name | @street)', precision: 0.002}
      - {id: holds a street, has: '$street_word - "St" | $unit_word', precision: 0.002}

  region:
    evidence:
      - {id: listed, match: '$whole_word_start ($state & Capital Span?) $whole_word_end', precision: 0.6}
      - {id: code, match: $state_short, precision: 0.03}
      - {id: marked up, match: '[:addressRegion] & has(Letters)', precision: 0.99}
      - {id: any case, match: '@city "," <$state_code> | <$state_code> ","? `\d{5}`', precision: 0.03}
      - {id: county, match: $place_words $county_word | $county_word $place_words, precision: 0.1}
      - {id: after a city, after: '@city ("," | "(")? /', precision: 0.35}
      - {id: before a postcode, before: '$next_part @zip', precision: 0.3}
      - {id: after a known place, after: '($city_name & Capital Span?) ","?', precision: 0.04}
      - {id: in prose, is: after(Lower) Span, precision: 0.008}
      - {id: fills its field, is: Field, precision: 0.016}
      - {id: a word or degree, is: $ordinary | $degree_word, precision: 0.003}
      - {id: the city itself, before: '","? $state_short', precision: 0.0001}
      - {id: in a list of regions, is: 'after(@region Symbol? /) Span | Span before(Symbol? / @region)', precision: 0.03}
      - {id: in a longer name, is: 'Span - ($opens | after(@city)) Span | Span - Span ($closes | before(@zip | @country))', precision: 0.004}

  country:
    value: $country_name
    evidence:
      - {id: listed, match: '$whole_word_start ($country_name & Capital Span? - "us" | "us" & Upper) $whole_word_end', precision: 0.3}
      - {id: marked up, match: '[:addressCountry, .country-name] & has(Letters)', precision: 0.99}
      - {id: ends an address, after: '(@zip | @city | @region) $next_part', precision: 0.2}
      - {id: near an address, after: '(@zip | @street | @city) (Any{0,4} /){1,2}', precision: 0.03}
      - {id: heads an address, before: '(Any{0,6} /){1,3} (@street | @phone)', precision: 0.025}
      - {id: in prose, after: 'Lower', precision: 0.006}
      - {id: after an article, after: the, precision: 0.006}
      - {id: in a list of countries, is: 'after($country_name Symbol? /) Span | Span before(Symbol? / $country_name)', precision: 0.006}
      - {id: before a word, before: 'Word', precision: 0.006}
      - {id: fills its field, is: Field, precision: 0.012}
      - {id: in the title, is: 'in([title])', precision: 0.016}
      - {id: a pronoun, is: '"us" & after(Upper) Span | "us" & Span before(Upper)', precision: 0.0002}
      - {id: a personal name or state, is: $usual_given | $state, precision: 0.002}
      - {id: in a longer name, is: 'Span - ($opens | after(@city | @zip | @region)) Span | Span - Span $closes', precision: 0.004}

examples:
  - html: <p>418 Alder Creek Road, Suite 20<br>Springfield, IL 62704<br>USA</p>
    contact: {street: "418 Alder Creek Road, Suite 20", city: Springfield, region: IL, zip: "62704", country: US}
  - html: <p>Mill Lane<br>Thornby<br>Kent<br>ME9 7BZ</p>
    contact: {street: Mill Lane, city: Thornby, region: Kent, zip: ME9 7BZ}
  - {text: We sold 12000 units in 2019., zip: null, street: null}
