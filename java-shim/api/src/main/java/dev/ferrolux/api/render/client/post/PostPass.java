package dev.ferrolux.api.render.client.post;

/** A callback that draws. If it throws, it is turned off with one line in the log. */
@FunctionalInterface
public interface PostPass {
    /** Runs on the render thread. */
    void render(PostPassContext context);
}
