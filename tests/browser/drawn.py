TILES_ARE_DRAWN = """(() => {
    const faces = [...document.querySelectorAll("[aria-label='Your hand'] use")];
    return faces.length >= 13 && faces.every((face) => face.getBBox().width > 0);
})()"""
"""A tile's face comes from another file, and has no size until that has loaded."""
