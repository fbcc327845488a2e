package dev.ferrolux.shim.mods;

/** Finds optional mods by their classes, which their forks and ports keep while their ids differ. */
public final class ModClasses {
    private ModClasses() {}

    /** Null if no mod has it. */
    public static Class<?> find(String name) {
        try {
            return Class.forName(name, false, ModClasses.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }
}
