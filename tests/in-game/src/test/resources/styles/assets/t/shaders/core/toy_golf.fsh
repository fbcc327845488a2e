#define R iResolution.xy
#define mainImage(O,U) \
    vec2 p=(U+U-R)/R.y*3.; \
    for(float i=0.;i++<7.;O+=(cos(i+vec4(0,2,4,0))+1.)/(3.+40.*abs(length(p)-i*.4))) \
        p*=mat2(cos(i+iTime+vec4(0,33,11,0))),p+=sin(p.yx*i)/i*.4
