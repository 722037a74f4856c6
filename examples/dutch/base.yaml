# What has to be written down before anything can be learned: numerals, a little grammar, and words for people.
extends: events
languages: [en, cs, de, es, fi, fr, el, nl]
language: nl

words:
  numeral: [één = 1, twee = 2, drie = 3, vier = 4, vijf = 5, zes = 6, zeven = 7, acht = 8, negen = 9, tien = 10,
    twintig = 20, dertig = 30, honderd = 100, tientallen = 10x, honderden = 100x]
  numeral_joint: en
  qualifier: [minstens | zeker = at_least, ongeveer = about]
  weekday: [maandag = 1, dinsdag = 2, woensdag = 3, donderdag = 4, vrijdag = 5, zaterdag = 6, zondag = 7]
  relative_day: [vandaag = 0, gisteren = -1]
  article: de | het | een
  preposition: in | op | bij | met | van | naar | langs | om
  conjunction: en | of
  auxiliary: is | zijn | werd | werden | raakte | raakten | kwam | kwamen
  including: onder wie | waaronder
  at_place: in
  person: mens | mensen | man | vrouw | kind
