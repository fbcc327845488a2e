package example.lantern;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** The L key lights and puts out a flame that circles the player. */
public final class Lantern {
    private static final int SCANCODE_L = 15;
    private static final double ORBIT_RADIUS = 3;
    private static final double RADIANS_PER_TICK = 2 * Math.PI / 80;

    private static final PointLight FLAME = FerroluxLights.point(Vec3.ZERO)
            .color(ColorRgba.rgb(0xffaa55))
            .radius(14)
            .brightness(2)
            .shadows(LightShadow.worldSpace(0.9f))
            .flicker(0.15f, 8)
            .fadeIn(4)
            .fadeOut(4)
            .smoothMotion(true)
            .build();

    private final KeyMapping key = new KeyMapping("key.lantern.toggle", SCANCODE_L, KeyMapping.Category.MISC);
    private boolean lit;
    private PointLightHandle flame;

    public void tick(Minecraft minecraft) {
        while (key.consumeClick()) {
            lit = !lit;
        }
        if (lit && minecraft.player != null) {
            follow(minecraft.player);
        } else if (flame != null) {
            flame.close();
        }
    }

    private void follow(Entity player) {
        double angle = player.level().getGameTime() * RADIANS_PER_TICK;
        Vec3 place = player.getPosition(1).add(ORBIT_RADIUS * Math.cos(angle), 1, ORBIT_RADIUS * Math.sin(angle));
        // A handle dies with its level, so the flame is lit again after a change of dimension.
        if (flame == null || !flame.isAlive()) {
            flame = FerroluxLights.lights().add(player.level(), FLAME.at(place));
        } else {
            flame.update(light -> light.at(place));
        }
    }
}
