package dev.ferrolux.sandbox.loader;

/**
 * A class that a loader instantiates to start a mod.
 *
 * @param clientOnly whether it is left out on a dedicated server
 */
public record EntryPoint(String modId, String className, boolean clientOnly) {
    public Class<?> load(ClassLoader game) throws ClassNotFoundException {
        return Class.forName(className, false, game);
    }
}
