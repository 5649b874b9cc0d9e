"""Reading pictures, with numpy. It knows no game; docs/internals/vision.md explains how it works."""
