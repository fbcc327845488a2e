package dev.ferrolux.sandbox.launcher;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.spongepowered.asm.logging.Level;
import org.spongepowered.asm.logging.LoggerAdapterAbstract;

/** Sends Mixin's warnings and errors to the game's log, and its progress notes to the debug level. */
final class MixinLog extends LoggerAdapterAbstract {
    private final Logger log;

    MixinLog(String name) {
        super(name);
        log = LoggerFactory.getLogger(name);
    }

    @Override
    public String getType() {
        return "SLF4J";
    }

    @Override
    public void log(Level level, String message, Object... arguments) {
        log.atLevel(translate(level)).log(message, arguments);
    }

    @Override
    public void log(Level level, String message, Throwable cause) {
        log.atLevel(translate(level)).setCause(cause).log(message);
    }

    @Override
    public void catching(Level level, Throwable cause) {
        log(level, "Caught", cause);
    }

    @Override
    public <T extends Throwable> T throwing(T cause) {
        log(Level.ERROR, "Throwing", cause);
        return cause;
    }

    private static org.slf4j.event.Level translate(Level level) {
        return switch (level) {
            case FATAL, ERROR -> org.slf4j.event.Level.ERROR;
            case WARN -> org.slf4j.event.Level.WARN;
            case INFO, DEBUG, TRACE -> org.slf4j.event.Level.DEBUG;
        };
    }
}
