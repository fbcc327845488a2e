package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.RenderEnvironment;
import dev.ferrolux.shim.Feature;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Finds Iris and Sodium by their classes, which needs neither them nor a loader's API. */
final class OtherMods {
    private static final Class<?> IRIS = find("net.irisshaders.iris.api.v0.IrisApi");
    private static final boolean SODIUM = find("net.caffeinemc.mods.sodium.client.SodiumClientMod") != null;
    private static final Feature PACK_QUERY = new Feature("asking Iris for its shader pack");

    private OtherMods() {}

    static RenderEnvironment environment(String backend) {
        return new RenderEnvironment(IRIS != null, IRIS != null && isPackInUse(), SODIUM, backend);
    }

    private static boolean isPackInUse() {
        try {
            // Unlike reflection, a lookup does not load the types of the interface's other methods.
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            MethodHandle instance = lookup.findStatic(IRIS, "getInstance", MethodType.methodType(IRIS));
            MethodHandle inUse = lookup.findVirtual(IRIS, "isShaderPackInUse", MethodType.methodType(boolean.class));
            return PACK_QUERY.isOn() && (boolean) inUse.invoke(instance.invoke());
        } catch (Throwable e) {
            PACK_QUERY.turnOff(e);
            return false;
        }
    }

    private static Class<?> find(String name) {
        try {
            return Class.forName(name, false, OtherMods.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }
}
