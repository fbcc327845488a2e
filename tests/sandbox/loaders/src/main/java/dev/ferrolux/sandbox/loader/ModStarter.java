package dev.ferrolux.sandbox.loader;

/** One loader's way of running an entry point. Implementations live in the game's class loader. */
public interface ModStarter {
    void start(EntryPoint entryPoint) throws Exception;

    /** Every entry point has run. */
    default void finish() {}
}
