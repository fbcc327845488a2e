// For each tile and each group of lights: which of them may reach what the tile shows.
#import lib/cover.wgsl
#import lights/lib/masks.wgsl

// A sphere round the tile's cross-section at one depth.
fn cross_section(tile: vec2i, depth: f32) -> vec4f {
    let low = vec2f(pixel_of(tile * 16));
    let high = vec2f(pixel_of(tile * 16 + 16));
    let centre = unproject((low + high) * 0.5, depth);
    let rising = max(distance(unproject(low, depth), centre), distance(unproject(high, depth), centre));
    let falling = max(
        distance(unproject(vec2f(low.x, high.y), depth), centre),
        distance(unproject(vec2f(high.x, low.y), depth), centre),
    );
    return vec4f(centre, max(rising, falling));
}

@fragment
fn cull(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let place = mask_at(at.xy, frame.tiles);
    let tile = place.xy;
    let bounds = bitcast<vec4f>(textureLoad(tile_bounds, tile, 0));
    let depths = select(bounds.xy, bounds.yx, frame.sky_depth == 0.0);
    let near = cross_section(tile, depths.x);
    var far = cross_section(tile, depths.y);
    let stretch = 1.0 + bounds.z / distance(far.xyz, frame.eye);
    far = vec4f(mix(frame.eye, far.xyz, stretch), far.w * stretch);
    let along = far.xyz - near.xyz;
    let inverse_squared = 1.0 / max(dot(along, along), 1e-9);

    let shows_surface = (bounds.x <= bounds.y) & all(tile >= frame.first_tile) & all(tile <= frame.last_tile);
    let count = select(0, min(frame.light_count - place.z, GROUP), shows_surface);
    var mask = vec4u(0u);
    for (var bit = 0; bit < count; bit++) {
        let sphere = light_bounds(place.z + bit);
        let offset = sphere.xyz - near.xyz;
        let share = dot(offset, along) * inverse_squared;
        let gap = offset - along * saturate(share);
        // The tile is widest at the far side of the sphere.
        let widest = mix(near.w, max(near.w, far.w), saturate(share + sphere.w * sqrt(inverse_squared)));
        mask |= select(vec4u(0u), only_light(bit), length(gap) < sphere.w + widest);
    }
    return mask;
}
