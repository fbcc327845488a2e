package net.minecraft.client;

import java.io.File;
import net.minecraft.client.gui.Font;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.world.entity.Entity;

public class Minecraft {

    public File gameDirectory;
    public GameRenderer gameRenderer;
    public LevelRenderer levelRenderer;
    public Font font;
    /** Null in the menus. A portal mod points it at another level for part of a frame. */
    public ClientLevel level;
    /** Null in the menus, and still null or stale when {@link GameRenderer#setLevel} is called. */
    public LocalPlayer player;

    public static Minecraft getInstance() {
        throw new UnsupportedOperationException();
    }

    public Entity getCameraEntity() {
        throw new UnsupportedOperationException();
    }

    public void setCameraEntity(Entity entity) {
        throw new UnsupportedOperationException();
    }

    public boolean isPaused() {
        throw new UnsupportedOperationException();
    }

    public void setPaused(boolean paused) {
        throw new UnsupportedOperationException();
    }

    /** Also runs in the menus and while paused. */
    public void tick() {
        throw new UnsupportedOperationException();
    }

    public void setLevel(ClientLevel newLevel) {
        throw new UnsupportedOperationException();
    }

    public void disconnect() {
        throw new UnsupportedOperationException();
    }

    public void close() {
        throw new UnsupportedOperationException();
    }

    protected Minecraft() {}
}
