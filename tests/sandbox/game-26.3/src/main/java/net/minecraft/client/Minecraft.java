package net.minecraft.client;

import dev.ferrolux.sandbox.game.client.Backstage;
import java.io.File;
import net.minecraft.client.gui.Font;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.world.entity.Entity;

public class Minecraft {
    private static Minecraft instance;

    public final File gameDirectory;
    public final GameRenderer gameRenderer;
    public final LevelRenderer levelRenderer;
    public final Font font;
    /** Null in the menus. A portal mod points it at another level for part of a frame. */
    public ClientLevel level;
    /** Null in the menus, and still null or stale when {@link GameRenderer#setLevel} is called. */
    public LocalPlayer player;

    private final Backstage backstage;
    private Entity cameraEntity;
    private volatile boolean paused;

    @SuppressWarnings("this-escape")
    public Minecraft(File gameDirectory, Backstage backstage) {
        instance = this;
        this.gameDirectory = gameDirectory;
        this.backstage = backstage;
        font = new Font(backstage.renderer().gui());
        gameRenderer = new GameRenderer(this, backstage);
        levelRenderer = new LevelRenderer(backstage);
    }

    public static Minecraft getInstance() {
        return instance;
    }

    public final Backstage backstage() {
        return backstage;
    }

    public Entity getCameraEntity() {
        return cameraEntity;
    }

    public void setCameraEntity(Entity entity) {
        cameraEntity = entity;
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Also runs in the menus and while paused. */
    public void tick() {
        if (level != null && !paused) {
            level.world().tick();
        }
    }

    public void setLevel(ClientLevel newLevel) {
        level = newLevel;
        updateLevelInEngines(newLevel, true);
    }

    public void disconnect() {
        level = null;
        updateLevelInEngines(null, true);
        player = null;
    }

    public void close() {
        backstage.close();
    }

    private void updateLevelInEngines(ClientLevel newLevel, boolean stopSound) {
        setCameraEntity(null);
        gameRenderer.setLevel(newLevel);
    }
}
