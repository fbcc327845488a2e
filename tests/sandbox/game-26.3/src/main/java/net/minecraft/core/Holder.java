package net.minecraft.core;

import dev.ferrolux.sandbox.game.Tags;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;
import net.minecraft.tags.TagKey;

public interface Holder<T> {
    String getRegisteredName();

    Stream<TagKey<T>> tags();

    class Reference<T> implements Holder<T> {
        private final String registry;
        private final String id;

        public Reference(String registry, String id) {
            this.registry = registry;
            this.id = id;
        }

        @Override
        public String getRegisteredName() {
            return id;
        }

        @Override
        public Stream<TagKey<T>> tags() {
            return Tags.of(registry, id).map(tag -> new TagKey<>(Identifier.parse(tag)));
        }
    }
}
