package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Views;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.ShaderMaterial;
import net.minecraft.resources.Identifier;

/** Reads the frame in place, until a draw would read what it writes. */
final class SceneCopies {
    private static final RenderTargetDescriptor COLOR =
            RenderTargetDescriptor.fullResolution("Ferrolux scene colour", false);
    private static final RenderTargetDescriptor DEPTH =
            RenderTargetDescriptor.fullResolution("Ferrolux scene depth", true);

    final ShaderMaterial copyDepth;

    private final Workshop shop;

    /** This and the next are null until the stage needs them. */
    private ManagedRenderTarget color;

    private ManagedRenderTarget depth;
    /** The world's depth in the player's view, if a later stage may want it: the game clears it for the hand. */
    private ManagedRenderTarget keptDepth;

    private boolean isLaterStage;

    SceneCopies(Workshop shop) {
        this.shop = shop;
        Identifier id = Identifier.fromNamespaceAndPath("ferrolux", "core/copy_depth");
        copyDepth = ShaderMaterial.builder(id)
                .fragmentShader(id)
                .depth(ShaderMaterial.DepthTest.NONE, true)
                .build();
    }

    void frameStarted() {
        shop.pool.giveBack(keptDepth);
        keptDepth = null;
    }

    void beginStage(RenderStage stage) {
        isLaterStage = stage != RenderStage.END_MAIN;
    }

    void keepDepth() {
        keptDepth = copyOfDepth();
    }

    void endStage() {
        shop.pool.giveBack(color);
        shop.pool.giveBack(depth);
        color = null;
        depth = null;
    }

    /** Where the scene is to be read. {@code isWritten} says that the reader also has the original attached. */
    Views.Attachment find(Views.Scene part, boolean isWritten) {
        if (part == Views.Scene.COLOR && color == null && isWritten) {
            color = shop.pool.borrow(COLOR);
            shop.targets.copy(shop.targets.main, color);
        }
        ManagedRenderTarget copy =
                part == Views.Scene.COLOR ? color : isLaterStage && keptDepth != null ? keptDepth : depth;
        if (copy == null && isWritten) {
            depth = copyOfDepth();
            copy = depth;
        }
        return new Views.Attachment(copy == null ? shop.targets.main : copy, part == Views.Scene.DEPTH);
    }

    private ManagedRenderTarget copyOfDepth() {
        ManagedRenderTarget copy = shop.pool.borrow(DEPTH);
        new RecordedPass(new PassContext(shop, new Progress()), copy, copyDepth)
                .bindTexture("Depth", shop.targets.main.depthView())
                .drawFullscreen();
        return copy;
    }
}
