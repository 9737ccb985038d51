const confettiCount = 28;

export function Confetti() {
  return (
    <div class="play-confetti" aria-hidden="true">
      {Array.from({ length: confettiCount }, (_, index) => (
        <i
          key={index}
          style={{ "--turn": `${index / confettiCount}turn`, "--reach": `${90 + ((index * 53) % 130)}px` }}
        />
      ))}
    </div>
  );
}
