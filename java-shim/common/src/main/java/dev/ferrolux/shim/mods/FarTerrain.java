package dev.ferrolux.shim.mods;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;

/** Distant Horizons draws land beyond the render distance, and leaves the game's depth there as the sky's. */
public final class FarTerrain {
    /** Null without the mod. */
    private static final Class<?> API = ModClasses.find("com.seibel.distanthorizons.api.DhApi$Delayed");

    private static final List<String> PATH_TO_SWITCH = List.of("graphics", "renderingEnabled", "getValue");

    private FarTerrain() {}

    public static boolean isDrawn() {
        try {
            return API != null && isSwitchedOn();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError changedApi) {
            // On is its default.
            return true;
        }
    }

    /** Goes by the API's interfaces, because the classes behind them need not be public. */
    private static boolean isSwitchedOn() throws ReflectiveOperationException {
        Field configs = API.getField("configs");
        Class<?> type = configs.getType();
        Object value = configs.get(null);
        for (String step : PATH_TO_SWITCH) {
            Method getter = type.getMethod(step);
            type = getter.getReturnType();
            value = getter.invoke(value);
        }
        return (Boolean) value;
    }
}
