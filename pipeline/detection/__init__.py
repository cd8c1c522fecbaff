"""Finding text: in one picture with `Detector`, and in very many with a sweep."""
