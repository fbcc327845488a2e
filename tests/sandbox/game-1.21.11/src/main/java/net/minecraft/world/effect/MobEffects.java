package net.minecraft.world.effect;

import net.minecraft.core.Holder;

public class MobEffects {
    public static final Holder<?> BLINDNESS = new Holder.Reference<>("mob_effect", "blindness");
    public static final Holder<?> DARKNESS = new Holder.Reference<>("mob_effect", "darkness");

    private MobEffects() {}
}
