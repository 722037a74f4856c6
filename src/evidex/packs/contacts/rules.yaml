description: People and organisations with their contact details, by rules and induced wrappers alone.
languages: [en, cs, de, es, fi, fr, el]
common_language: en
extends: [en.yaml, cs.yaml, de.yaml, es.yaml, fi.yaml, fr.yaml, el.yaml, people.yaml, numbers.yaml, addresses.yaml,
          organizations.yaml]

records:
  contact:
    prior: 0.6
    key: name
    identity: [email, phone, fax, street, job]
    slots:
      name: {type: name, max: 1}
      degree: {type: degree, max: 3}
      job: {type: job, max: 4}
      department: {type: department, max: 2, shared: header}
      organization: {type: organization, max: 2}
      street: {type: street, max: 2}
      zip: {type: zip, max: 1}
      city: {type: city, max: 1}
      region: {type: region, max: 1}
      country: {type: country, max: 1}
      phone: {type: phone, max: 4}
      fax: {type: fax, max: 2}
      email: {type: email, max: 3}
    evidence:
      - id: usual order
        order: >-
          (organization | department)* job* degree* name? degree* (job | department | organization)*
          (phone | fax | email)* (street | zip | city | region | country)* (phone | fax | email)*
        precision: 0.9
      - {id: name comes late, order: ..9 (phone | fax | email | street | zip) ..9 name ..9, precision: 0.1}
      - {id: address in parts, order: '..9 street (zip city | city region? zip) ..9', precision: 0.9}
      - {id: title and name, order: ..9 degree name ..9, precision: 0.85}
      - {id: name in e-mail, resembles: [name, email], precision: 0.97}
      - {id: reachable, order: ..23 (phone | fax | email | street) ..23, precision: 0.61}
      - {id: on a contact page, where: "document.category == 'contact'", precision: 0.75}
    axioms:
      - name or phone or email or fax or street or (zip and city)
    subtypes:
      medical_responsible:
        evidence:
          - {id: said, has: $medically_responsible, precision: 0.9, group: role}
          - {id: introduced, after: '$medically_responsible Any{0,6} /', precision: 0.9, group: role}
          - {id: headed, header: $medically_responsible, precision: 0.8, group: role}
      administrator:
        evidence:
          - {id: said, has: $administrator, precision: 0.85, group: role}
          - {id: introduced, after: '$administrator Any{0,10} /', precision: 0.85, group: role}
          - {id: headed, header: $administrator, precision: 0.7, group: role}
          - {id: mailbox, has: '("webmaster" | "admin" | "administrator") ~"@"', precision: 0.7, group: role}
      web_designer:
        evidence:
          - {id: said, has: $web_designer, precision: 0.88, group: role}
          - {id: introduced, after: '$web_designer Any{0,3} /', precision: 0.88, group: role}
          - {id: headed, header: $web_designer, precision: 0.75, group: role}

examples:
  - html: <table><tr><td rowspan=2>Surgery<td>Dr Ann Ash<tr><td>Dr Bo Birch</table>
    contact: [{name: Ann Ash, department: Surgery}, {name: Bo Birch, department: Surgery}]
  - html: <ul><li>Dr Ann Ash<li>Dr Bo Birch, birch@x.example</ul>
    contact: [{name: Ann Ash, email: null}, {name: Bo Birch, email: birch@x.example}]
  - html: '<p>Medical director: Dr. John Smith</p><h2>Appointments</h2><p>Call Dr Smith on (217) 555-0142.</p>'
    contact: {subtype: medical_responsible, name: John Smith, phone: "+12175550142"}
  - html: '<p>Webmaster: Eva Roth, webmaster@x.example</p><p>Website by Tom Lind, tom@lind.example</p>'
    contact: [{subtype: administrator}, {subtype: web_designer}]
