package dev.ferrolux.sandbox.launcher;

/** The game cannot do what was asked of it. The message is written for the user. */
public final class LaunchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LaunchException(String message) {
        super(message);
    }

    public LaunchException(String message, Throwable cause) {
        super(message, cause);
    }
}
