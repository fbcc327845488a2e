package dev.ferrolux.shim.jni;

/** The native engine has failed and cannot be used again. Unlike a fault of the game's, this cannot be skipped over. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    EngineException(RuntimeException cause) {
        super(cause.getMessage(), cause);
    }

    @Override
    public String toString() {
        return "the native engine failed: " + getMessage();
    }
}
