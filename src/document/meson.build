sources += files(
    'clipboard.c',
    'document.c',
    'header.c',
    'layers.c',
    'painting.c',
    'resize.c',
    'sections.c',
    'shapes.c',
    'thing_lines.c',
    'traits.c',
)
