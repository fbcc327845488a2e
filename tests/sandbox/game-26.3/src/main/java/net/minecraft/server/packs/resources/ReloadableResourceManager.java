package net.minecraft.server.packs.resources;

import dev.ferrolux.sandbox.game.Packs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import net.minecraft.resources.Identifier;

/** The client's. Unlike the server's, it stays the same object over reloads. */
public class ReloadableResourceManager implements ResourceManager {
    private ResourceManager resources = new Packs("assets", List.of());

    public ReloadInstance createReload(
            Executor background, Executor main, CompletableFuture<?> first, List<Path> packs) {
        resources = new Packs("assets", packs);
        return new ReloadInstance() {};
    }

    @Override
    public Optional<Resource> getResource(Identifier file) {
        return resources.getResource(file);
    }

    @Override
    public Map<Identifier, Resource> all() {
        return resources.all();
    }
}
