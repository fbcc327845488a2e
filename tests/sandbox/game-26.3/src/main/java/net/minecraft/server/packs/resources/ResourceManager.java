package net.minecraft.server.packs.resources;

import java.util.Map;
import java.util.Optional;
import net.minecraft.resources.Identifier;

public interface ResourceManager {
    Optional<Resource> getResource(Identifier file);

    Map<Identifier, Resource> all();
}
