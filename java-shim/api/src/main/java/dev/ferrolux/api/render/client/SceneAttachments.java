package dev.ferrolux.api.render.client;

/**
 * The frame's colour and the world's depth, in the view and stage that are being drawn. They are read in place until a
 * draw would read what it writes. That makes one copy, which every later read in the stage shares.
 */
public record SceneAttachments(TextureView color, TextureView depth) {}
