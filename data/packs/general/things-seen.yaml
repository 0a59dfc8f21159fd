# How the values of a thing's own dimensions (things.yaml) look. `{}` is an entry of `seen_on`.
# Captions under `unsure` stand for every other answer, and nothing is said if they fit best.
# A thing is called by the first two values that it has, in the order of `looks`: 长款条纹外套.
dimensions:
  length: {seen_on: [dress, skirt, coat]}
  cut: {seen_on: [top, trousers, skirts and dresses]}
  neck_and_sleeves: {seen_on: [top, dress]}
  pattern: {seen_on: [clothing, trousers]}
  fabric: {seen_on: [clothing, trousers]}
  dress_style: {seen_on: [clothing]}
  form: {seen_on: [fruit, bread, cake]}
  served: {seen_on: [food]}
  shown: {seen_on: [packaging, cosmetics]}

looks:
  length:
    short: ["short {}.", "mini {}.", "waist-length {}."]
    long: ["long {}.", "ankle-length {}.", "calf-length {}."]
  neck_and_sleeves:
    sleeveless: ["sleeveless {}."]
    short_sleeves: ["short-sleeved {}."]
    long_sleeves: ["long-sleeved {}."]
  pattern:
    solid: ["plain {}.", "plain black {}.", "plain white {}.", "solid-colour {}."]
    floral: ["floral {}."]
    striped: ["striped {}."]
    checked: ["plaid {}."]
    polka_dots: ["polka dot {}."]
    leopard: ["leopard print {}."]
    printed: ["{} with a graphic print."]
    unsure: ["colour-block {}."]
  fabric:
    denim: ["denim {}."]
    knit: ["knitted {}."]
    leather: ["leather {}."]
    lace: ["lace {}."]
    unsure: ["{}.", "cotton {}.", "wool {}.", "silk {}.", "fur {}."]
  cut:
    loose: ["loose, baggy {}.", "wide, flowing {}."]
    close-fitting: ["tight, skinny {}.", "slim-fit {}."]
  dress_style:
    casual: ["casual {}."]
    formal: ["formal, tailored {}."]
    elegant: ["elegant {}."]
    sporty: ["sporty {}."]
    sweet: ["cute, girly {}."]
  served:
    held: ["a hand holding {}."]
    plated: ["{} on a plate.", "{} in a bowl."]
    boxed: ["{} in a plastic box."]
    unsure: ["{}.", "{} on a table.", "{} on a shelf.", "{} on the floor."]
  shown:
    held: ["a hand holding {}."]
    unsure: ["{}.", "{} on a table.", "{} on a shelf.", "{} on the floor."]
  form:
    whole: ["whole, uncut {}."]
    cut_open: ["{} cut open.", "{} split in half, showing the inside."]
    pieces: ["peeled pieces of {}.", "slices of {}."]
    bitten: ["{} with a bite taken out."]
