package net.fabricmc.api;

/** A {@code main} entry point: runs on both sides. */
@FunctionalInterface
public interface ModInitializer {
    void onInitialize();
}
