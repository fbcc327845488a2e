package example.prism;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.ShaderMaterial;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.Entity;

/** The keys 1 to 5 switch one example each on and off. */
public final class Prism {
    private static final int SCANCODE_1 = 30;

    private final Map<KeyMapping, Function<Entity, RegistrationHandle>> examples = new LinkedHashMap<>();
    private final Map<KeyMapping, RegistrationHandle> running = new HashMap<>();

    public Prism() {
        add("grade", player -> ColorGrade.start());
        add("bloom", player -> Bloom.start());
        add("fog", player -> DepthFog.start());
        add("runes", player -> Runes.start(player.level(), player.getPosition(1)));
        add("trails", player -> Trails.start());
    }

    static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath("prism", path);
    }

    static ShaderMaterial.Builder material(String name) {
        return ShaderMaterial.builder(id(name)).fragmentShader(id("core/" + name));
    }

    public void tick(Minecraft minecraft) {
        if (minecraft.player == null) {
            running.values().forEach(RegistrationHandle::close);
            running.clear();
            return;
        }
        examples.forEach((key, start) -> {
            while (key.consumeClick()) {
                if (running.containsKey(key)) {
                    running.remove(key).close();
                } else {
                    running.put(key, start.apply(minecraft.player));
                }
            }
        });
    }

    private void add(String name, Function<Entity, RegistrationHandle> start) {
        examples.put(
                new KeyMapping("key.prism." + name, SCANCODE_1 + examples.size(), KeyMapping.Category.MISC), start);
    }
}
