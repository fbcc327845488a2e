package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.composite.CompositorContext;
import dev.ferrolux.api.render.client.composite.CompositorPass;
import dev.ferrolux.shim.Feature;

/** Passes the picture from one compositor pass to the next. The first reads the frame in place. */
final class Compositor {
    private static final RenderTargetDescriptor PICTURE =
            RenderTargetDescriptor.fullResolution("Ferrolux compositor", false);

    private final Workshop shop;
    /** Null while the picture is in the frame. */
    private ManagedRenderTarget picture;

    private final class Context extends PassContext implements CompositorContext {
        private final DrawTarget input = picture == null ? main() : picture;
        private final ManagedRenderTarget output = shop.pool.borrow(PICTURE);
        private boolean hasDrawn;

        Context(Progress progress) {
            super(Compositor.this.shop, progress);
            shop.targets.surface(output).start = () -> shop.targets.copy(input, output);
        }

        @Override
        public TextureView inputColor() {
            return input.colorView();
        }

        @Override
        public DrawTarget output() {
            return output;
        }

        @Override
        void wrote(DrawTarget target) {
            hasDrawn |= target == output;
        }
    }

    Compositor(Workshop shop) {
        this.shop = shop;
    }

    void run(Feature part, Progress progress, CompositorPass pass) {
        Context context = new Context(progress);
        shop.call(part, context, pass::render);
        boolean isNext = context.hasDrawn && part.isOn();
        shop.pool.giveBack(isNext ? picture : context.output);
        picture = isNext ? context.output : picture;
    }

    /** Puts the picture into the frame. */
    void finish() {
        if (picture != null) {
            shop.targets.copy(picture, shop.targets.main);
            shop.pool.giveBack(picture);
            picture = null;
            shop.recorder.flush();
        }
    }
}
