package com.mojang.brigadier.context;

import java.util.HashMap;
import java.util.Map;

public class CommandContext<S> {
    private final S source;
    private final Map<String, Object> arguments;

    public CommandContext(S source, Map<String, Object> arguments) {
        this.source = source;
        this.arguments = arguments;
    }

    public S getSource() {
        return source;
    }

    public CommandContext<S> getLastChild() {
        return this;
    }

    public <V> V getArgument(String name, Class<V> type) {
        if (!arguments.containsKey(name)) {
            throw new IllegalArgumentException("no such argument: " + name);
        }
        return type.cast(arguments.get(name));
    }

    public CommandContext<S> with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(arguments);
        more.put(name, value);
        return new CommandContext<>(source, more);
    }
}
