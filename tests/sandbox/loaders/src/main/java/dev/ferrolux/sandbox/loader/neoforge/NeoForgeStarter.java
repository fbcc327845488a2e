package dev.ferrolux.sandbox.loader.neoforge;

import dev.ferrolux.sandbox.loader.EntryPoint;
import dev.ferrolux.sandbox.loader.Installation;
import dev.ferrolux.sandbox.loader.ModStarter;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.BusBuilder;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.event.IModBusEvent;

public final class NeoForgeStarter implements ModStarter {
    private final Map<String, IEventBus> modBuses = new HashMap<>();
    private final NeoForgePlatform platform = new NeoForgePlatform();

    public NeoForgeStarter() {
        platform.install();
    }

    @Override
    public void finish() {
        modBuses.values().forEach(bus -> bus.post(platform.payloadEvent()));
    }

    @Override
    public void start(EntryPoint entryPoint) throws ClassNotFoundException, InterruptedException, ExecutionException {
        Constructor<?>[] constructors =
                entryPoint.load(getClass().getClassLoader()).getConstructors();
        if (constructors.length != 1) {
            throw new IllegalArgumentException("an entry class needs exactly one public constructor");
        }
        Object[] arguments = Arrays.stream(constructors[0].getParameterTypes())
                .map(type -> argument(entryPoint.modId(), type))
                .toArray();
        // FML constructs mods on workers, so a mod must not take this thread for the render thread.
        FutureTask<?> construction = new FutureTask<>(() -> constructors[0].newInstance(arguments));
        new Thread(construction, "modloading-worker").start();
        construction.get();
    }

    private Object argument(String modId, Class<?> type) {
        if (type == IEventBus.class) {
            return modBuses.computeIfAbsent(
                    modId,
                    id -> BusBuilder.builder().markerType(IModBusEvent.class).build());
        }
        if (type == Dist.class) {
            return Installation.current().client() ? Dist.CLIENT : Dist.DEDICATED_SERVER;
        }
        throw new IllegalArgumentException("an entry class cannot ask for a " + type.getName());
    }
}
