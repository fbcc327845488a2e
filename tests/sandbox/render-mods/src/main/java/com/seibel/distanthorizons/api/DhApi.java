package com.seibel.distanthorizons.api;

import net.minecraft.client.Minecraft;

/** The way to the switch for far terrain. The real interfaces lie in other packages, but are reached the same way. */
public final class DhApi {
    private DhApi() {}

    public static final class Delayed {
        public static Config configs = () -> () ->
                () -> Minecraft.getInstance().backstage().renderer().technique().farTerrain();

        private Delayed() {}
    }

    public interface Config {
        GraphicsConfig graphics();
    }

    public interface GraphicsConfig {
        ConfigValue<Boolean> renderingEnabled();
    }

    public interface ConfigValue<T> {
        T getValue();
    }
}
