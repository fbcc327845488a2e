package net.minecraft.resources;

import java.util.regex.Pattern;

public final class Identifier {
    private static final Pattern VALID = Pattern.compile("[a-z0-9_.-]*:[a-z0-9_./-]*");

    private final String text;

    private Identifier(String text) {
        if (!VALID.matcher(text).matches()) {
            throw new IllegalArgumentException("not a valid identifier: " + text);
        }
        this.text = text;
    }

    public static Identifier fromNamespaceAndPath(String namespace, String path) {
        return new Identifier(namespace + ":" + path);
    }

    public static Identifier parse(String text) {
        return new Identifier(text.indexOf(':') > 0 ? text : "minecraft:" + text.substring(text.indexOf(':') + 1));
    }

    public String getPath() {
        return text.substring(text.indexOf(':') + 1);
    }

    public Identifier withPath(String path) {
        return fromNamespaceAndPath(text.substring(0, text.indexOf(':')), path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Identifier identifier && text.equals(identifier.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
