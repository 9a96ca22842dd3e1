#include "constants.hlsli"

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint index : SV_DispatchThreadID)
{
    uint count, stride;
    particles.GetDimensions(count, stride);
    if (index >= count)
        return;

    Particle particle = particles[index];
    particle.age += this_step.seconds;
    if (!particle.pinned)
    {
        float3 force = world.drag * (mul(world.wind, float4(particle.position, 1)) - particle.velocity);
        for (uint i = 0; i < ATTRACTORS; i++)
        {
            float3 toward = world.attractors[i].position - particle.position;
            force += world.attractors[i].strength * toward / (1 + dot(toward, toward));
        }
        particle.velocity += this_step.kick + force * this_step.seconds;
        particle.position += particle.velocity * this_step.seconds;
    }
    particles[index] = particle;
}
