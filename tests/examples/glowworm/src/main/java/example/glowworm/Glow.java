package example.glowworm;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** All that needs Ferrolux. Java loads it at its first call, and not before. */
final class Glow {
    private static final PointLight GREEN = FerroluxLights.point(Vec3.ZERO)
            .color(ColorRgba.rgb(0x40ff40))
            .radius(6)
            .lifetime(100)
            .build();

    private Glow() {}

    static boolean add(Level level, Vec3 position) {
        return FerroluxLights.lights().add(level, GREEN.at(position)).isAlive();
    }
}
