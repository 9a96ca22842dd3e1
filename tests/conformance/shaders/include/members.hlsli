float spliced;
