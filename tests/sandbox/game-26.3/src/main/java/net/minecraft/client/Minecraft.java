package net.minecraft.client;

import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.game.client.Backstage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.gui.Font;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.resources.model.sprite.AtlasManager;
import net.minecraft.client.sounds.SoundManager;
import net.minecraft.server.packs.resources.ReloadableResourceManager;
import net.minecraft.server.packs.resources.ResourceManager;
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
    private final ReloadableResourceManager resources = new ReloadableResourceManager();
    private final AtlasManager atlases = new AtlasManager(resources);
    private final SoundManager sounds = new SoundManager();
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

    public DeltaTracker getDeltaTracker() {
        return ignoreFrozenGame -> gameRenderer.gameRenderState().levelRenderState.worldPartialTicks;
    }

    public ResourceManager getResourceManager() {
        return resources;
    }

    public AtlasManager getAtlasManager() {
        return atlases;
    }

    public SoundManager getSoundManager() {
        return sounds;
    }

    /** As choosing resource packs, or pressing F3 and T. */
    public void loadResourcePacks(List<Path> packs) {
        resources.createReload(
                Runnable::run,
                Runnable::run,
                CompletableFuture.completedFuture(null),
                Platform.current().withMods(packs));
        atlases.clear();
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
            atlases.tick();
            level.tick();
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
