# What the words of a design token's name say about where it belongs. A final `s` is dropped.

# A token with one of these words is only for the properties that match. A colour with none of them
# is for any property, and a size with none is for no property.
colour:
  - {properties: "^background", words: [bg, background, surface, canva, backdrop]}
  - {properties: "^color$", words: [fg, foreground, text, font, ink, "on", contrast]}
  - {properties: "^(border|outline)", words: [border, outline, divider, hairline, separator, line]}
  - {properties: "shadow$", words: [shadow]}
  - {properties: "^(fill|stroke)$", words: [fill, stroke]}
size:
  - {properties: "^(margin|padding)|gap$", words: [space, spacing, spacer, gutter]}
  - {properties: "^margin", words: [margin]}
  - {properties: "^padding", words: [padding]}
  - {properties: "gap$", words: [gap]}
  - {properties: "radius$", words: [radiu, radii, rounded, corner]}
  - {properties: "^font-size$", words: [font, text]}

# Each other word in a size token's name must be in this list, be short, or appear in the selector
# or the file's name.
scale: [
  base, body, border, default, extra, huge, large, medium, normal, regular, size, small, tiny, unit,
]

# A colour token's name may have one word that is neither in this list nor in the selector.
palette: [
  accent, base, black, blue, body, brand, clr, color, colour, danger, dark, darker, default, error,
  gray, green, grey, info, light, lighter, main, muted, neutral, orange, page, palette, pink,
  primary, purple, red, secondary, succes, teal, tertiary, theme, warning, white, yellow,
]

# A colour token with one of these words is suggested only if the selector or file name has it too.
parts: [
  active, alert, avatar, badge, banner, bar, breadcrumb, btn, button, card, chart, checkbox, chip,
  close, code, dialog, disabled, dropdown, editor, field, focu, footer, form, header, heading,
  highlight, hover, icon, input, item, label, letter, link, list, logo, menu, message, modal, nav,
  navbar, overlay, pagination, panel, placeholder, popover, popup, progres, row, scrollbar, search,
  select, selected, selection, sidebar, slider, switch, tab, table, tag, title, toast, toggle,
  toolbar, tooltip,
]
