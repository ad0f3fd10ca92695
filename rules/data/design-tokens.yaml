# What the words of a design token's name say about where it belongs. A final `s` is dropped.

# A token with one of these words is only for the properties that match. A colour token with none
# is for any property, and a size token with none is for no property.
roles:
  - {value: colour, properties: "^background", words: [bg, background, surface, canva, backdrop]}
  - {value: colour, properties: "^color$", words: [fg, foreground, text, font, ink, "on", contrast]}
  - value: colour
    properties: "^(border|outline)"
    words: [border, outline, divider, hairline, separator, line, ring]
  - {value: colour, properties: "shadow$", words: [shadow]}
  - {value: colour, properties: "^(fill|stroke)$", words: [fill, stroke]}
  - {value: size, properties: "^(margin|padding)|gap$", words: [space, spacing, spacer, gutter]}
  - {value: size, properties: "^margin", words: [margin]}
  - {value: size, properties: "^padding", words: [padding]}
  - {value: size, properties: "gap$", words: [gap]}
  - {value: size, properties: "radius$", words: [radiu, radii, rounded, corner]}
  - {value: size, properties: "^font-size$", words: [font, text]}

# A token with one of these words is only for a selector or a file that has it too.
parts: [
  active, alert, avatar, badge, banner, bar, breadcrumb, btn, button, card, chart, checkbox, chip,
  close, code, dialog, disabled, dropdown, editor, field, focu, footer, form, header, heading,
  highlight, hover, icon, input, item, label, letter, link, list, logo, menu, message, modal, nav,
  navbar, overlay, pagination, panel, placeholder, popover, popup, progres, row, scrollbar, search,
  select, selected, selection, sidebar, slider, switch, tab, table, tag, title, toast, toggle,
  toolbar, tooltip,
]
