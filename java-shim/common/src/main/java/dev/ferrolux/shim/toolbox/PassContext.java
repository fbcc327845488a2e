package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.Views;
import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.RenderCamera;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.post.PostPassContext;
import net.minecraft.world.level.Level;

/** What a callback gets, and what it may touch. */
class PassContext implements PostPassContext {
    final Workshop shop;
    final Shot shot;

    private final Progress progress;

    PassContext(Workshop shop, Progress progress) {
        this.shop = shop;
        this.progress = progress;
        shot = shop.shot;
    }

    @Override
    public DrawTarget main() {
        return shop.targets.main;
    }

    @Override
    public Level level() {
        return shot.level;
    }

    @Override
    public RenderCamera camera() {
        return shot.camera;
    }

    @Override
    public float partialTick() {
        return shot.partialTick;
    }

    @Override
    public double time() {
        return shot.time;
    }

    @Override
    public float timeDelta() {
        return progress.timeSinceLast(shot);
    }

    @Override
    public int frame() {
        return progress.runs(shot.ordinal);
    }

    @Override
    public DrawPass pass(DrawTarget target, ShaderMaterial material) {
        requireOpen();
        return new RecordedPass(this, Require.present("target", target), Require.present("material", material));
    }

    @Override
    public void clear(DrawTarget target, ColorRgba color) {
        Require.present("color", color);
        Surface surface = toWrite(target);
        surface.start = null;
        shop.recorder.clear(surface.color, target == main() ? Image.ABSENT : surface.depth, color);
        wrote(target);
    }

    @Override
    public void flush() {
        requireOpen();
        shop.recorder.flush();
    }

    /** Throws if the callback may not use a target in that way. */
    void check(DrawTarget target, boolean writes) {}

    /** A draw into the target has been recorded, or the game's object for it handed out. */
    void wrote(DrawTarget target) {}

    Surface toWrite(DrawTarget target) {
        requireOpen();
        check(target, true);
        return shop.targets.surface(target);
    }

    /** What a draw reads for a view, given the attachments that it has. */
    Image toRead(TextureView view, Image color, Image depth) {
        if (view instanceof Views.Picture picture) {
            return shop.assets.picture(picture.file());
        }
        Surface frame = shop.targets.surface(main());
        Views.Attachment source = locate(view, view == Views.Scene.COLOR ? color == frame.color : depth == frame.depth);
        Surface surface = shop.targets.surface(source.target()).started();
        Image image = source.isDepth() ? surface.depth : surface.color;
        if (image == Image.ABSENT) {
            throw new IllegalArgumentException(source.target() + " has no depth to read");
        }
        if (image == color || image == depth) {
            throw new IllegalArgumentException(
                    "a draw reads " + source.target() + " while it draws into it; read the scene, or use two targets");
        }
        return image;
    }

    Object gameTarget(Object targetOrView) {
        DrawTarget target;
        if (targetOrView instanceof DrawTarget given) {
            target = given;
            check(target, false);
            wrote(target);
        } else {
            target = locate((TextureView) targetOrView, true).target();
        }
        Surface surface = shop.targets.surface(target).started();
        if (surface.gameTarget() == null) {
            throw new IllegalArgumentException(target + " holds floats, and so is not one of the game's targets");
        }
        flush();
        return surface.gameTarget();
    }

    private Views.Attachment locate(TextureView view, boolean isWritten) {
        if (view instanceof Views.Scene part) {
            progress.readsDepth |= part == Views.Scene.DEPTH;
            return shop.scene.find(part, isWritten);
        }
        if (view instanceof Views.Attachment attachment) {
            check(attachment.target(), false);
            return attachment;
        }
        throw Require.refusal("texture", "belong to a target or to the scene", view);
    }

    private void requireOpen() {
        if (shop.shot != shot || !shop.isRenderThread()) {
            throw new IllegalStateException("a context is valid only in its callback, on the render thread");
        }
    }
}
