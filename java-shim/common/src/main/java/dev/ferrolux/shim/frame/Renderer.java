package dev.ferrolux.shim.frame;

import dev.ferrolux.shim.blocks.BlockForwarder;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.level.Levels;
import dev.ferrolux.shim.lights.LightPass;
import dev.ferrolux.shim.lights.LightRegistry;
import dev.ferrolux.shim.mods.ShaderPack;
import net.minecraft.client.multiplayer.ClientLevel;

/** Follows the game's frames and levels, and gives each pass its turn. For the render thread. */
public final class Renderer {
    private final Levels levels;
    private final BlockForwarder blocks;
    private final LightPass lights;
    private final View view = new View();

    private Overlay[] overlays = {};

    /** Null in the menus. */
    private ClientLevel playerLevel;

    private boolean playersViewIsDone;
    private int otherViews;

    public Renderer(Channel channel, LightRegistry registry) {
        levels = registry.levels();
        blocks = new BlockForwarder(channel, levels);
        lights = new LightPass(channel, registry, blocks);
    }

    public void setOverlays(Overlay... inDrawingOrder) {
        overlays = inDrawingOrder;
    }

    public void addLightFeed(LightFeed feed) {
        lights.addFeed(feed);
    }

    public BlockForwarder blocks() {
        return blocks;
    }

    /** The player has joined a level, or left for the menus with null. */
    public void levelChanged(ClientLevel level) {
        playerLevel = level;
        levels.enter(level);
        lights.levelChanged();
    }

    public void frameStarted() {
        playersViewIsDone = false;
        otherViews = 0;
        lights.frameStarted();
        if (playerLevel == null) {
            lights.menuFrame();
        }
    }

    /**
     * The game has drawn a level, and its depth is intact.
     *
     * @param nested true inside the drawing of another view, as for a portal
     */
    public void worldDrawn(ClientLevel level, boolean nested, ViewSource source) {
        if (ShaderPack.isDrawingShadows()) {
            return;
        }
        boolean isPlayers = !nested && !playersViewIsDone && level == playerLevel;
        playersViewIsDone |= isPlayers;
        int ordinal = isPlayers ? 0 : ++otherViews;
        levels.shown(level);
        boolean hasLights = lights.hasWork(level);
        boolean hasOverlay = false;
        for (Overlay overlay : overlays) {
            hasOverlay |= overlay.hasWork();
        }
        boolean isRead = (hasLights || hasOverlay) && source.read(view);
        if (isRead) {
            view.level = level;
            view.ordinal = ordinal;
            view.clock = (playerLevel == null ? level : playerLevel).getGameTime() + (double) view.partialTick;
            ShaderPack.correct(view);
        }
        if (isRead && hasLights) {
            lights.draw(view);
        } else if (isPlayers) {
            lights.skip();
        }
        for (Overlay overlay : overlays) {
            if (isRead && overlay.hasWork()) {
                overlay.draw(view);
            }
        }
        view.level = null;
    }
}
