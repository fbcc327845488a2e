package net.fabricmc.api;

/** A {@code client} entry point: runs after every mod's {@code main} ones, before there is a window. */
@FunctionalInterface
public interface ClientModInitializer {
    void onInitializeClient();
}
