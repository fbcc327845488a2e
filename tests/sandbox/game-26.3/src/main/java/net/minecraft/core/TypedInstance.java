package net.minecraft.core;

import java.util.Set;
import net.minecraft.tags.TagKey;

public interface TypedInstance<T> {
    Set<TagKey<T>> tagSet();

    default boolean is(TagKey<T> tag) {
        return tagSet().contains(tag);
    }
}
